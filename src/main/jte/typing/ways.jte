@import dev.scorebook.kinds.typing.KeyLessons
@import dev.scorebook.kinds.typing.Typing
@import dev.scorebook.web.Visit
@param Visit v
@param boolean personal
<label>${v.t("Way to play", "연습 방법")}
  <select data-module="ways">
    <option value="">${v.t("An ordinary game", "보통 게임")}</option>
    @for(int seconds : Typing.SECONDS)<option value="seconds=${seconds}">${v.t("Timed test: {0} seconds", "시간제: {0}초", seconds)}</option>@endfor
    @for(int lesson = 1; lesson <= KeyLessons.LAST; lesson++)<option value="lesson=${lesson}">${v.t("Key lesson {0}: {1}", "자리연습 {0}: {1}", lesson, KeyLessons.title(lesson))}</option>@endfor
    @if(personal)<option value="drill=true">${v.t("A drill on my weak keys", "약한 글쇠 연습")}</option>@endif
  </select>
</label>
