@import dev.scorebook.rules.Field
@import dev.scorebook.rules.Rules
@import dev.scorebook.rules.Stat
@import dev.scorebook.web.Visit
@param Visit v
@param Rules rules
<div class="head"><h2>${v.t("What you can use", "쓸 수 있는 이름")}</h2></div>
<p class="muted">${v.t("Tap a name to put it in. Join them with + - * / and brackets. A condition has < <= == != >= >, and, or and not.",
  "이름을 누르면 수식에 들어갑니다. + - * /와 괄호로 이으세요. 조건에는 < <= == != >= >와 and, or, not을 씁니다.")}</p>
<h3>${v.t("Over all of a player’s games", "선수의 모든 게임에 대해")}</h3>
<div class="vocabulary">
  <button type="button" data-word="count()"><code>count(…)</code>${v.t("Games that meet a condition", "조건에 맞는 게임 수")}</button>
  <button type="button" data-word="sum()"><code>sum(…)</code>${v.t("Total", "합계")}</button>
  <button type="button" data-word="avg()"><code>avg(…)</code>${v.t("Average", "평균")}</button>
  <button type="button" data-word="max()"><code>max(…)</code>${v.t("Highest", "최댓값")}</button>
  <button type="button" data-word="min()"><code>min(…)</code>${v.t("Lowest", "최솟값")}</button>
  @for(Stat stat : rules.stats())<button type="button" data-word="${stat.name()}"><code>${stat.name()}</code>${v.t(stat.title())}</button>@endfor
</div>
<h3>${v.t("Of one game: in those brackets, and in a condition", "한 게임의 값: 위 괄호 안과 조건에")}</h3>
<div class="vocabulary">
  @for(Field field : Field.allOf(rules))<button type="button" data-word="${field.id()}"><code>${field.id()}</code>${v.t(field.title())}</button>@endfor
</div>
