@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.SeasonPages
@param Visit v
@param SeasonPages.Prizes page
!{var shown = page.shown(); var head = shown.head();}
@template.layout(v = v, title = v.t("Awards: {0}", "{0} 시상", head.group().name()), body = @`
  @template.club.head(v = v, head = head, tab = "awards", span = shown.span().query())
  <div class="with-side">
    <div>
      @if(shown.club().ledger().days().isEmpty())
        @template.club.firstSteps(v = v, head = head)
      @else
        @template.club.span(v = v, shown = shown)
        @template.club.prizes(v = v, club = shown.club(), season = shown.season(), onePrize = page.onePrize())
        @template.club.send(v = v, table = head.at("/tables/awards") + shown.span().dates() + "&onePrize=" + page.onePrize())
      @endif
    </div>
    <div class="muted">
      <p>${v.t("A series is a night’s first three games. Equals share a prize.", "시리즈는 그날의 첫 세 게임입니다. 동점이면 함께 받습니다.")}</p>
      <p>${v.t("Over average is in pins a game, each against the average of its own night.", "에버 대비는 각 경기일의 에버보다 게임당 몇 핀을 더 쳤는지입니다.")}</p>
      <p>${v.t("Most improved compares the season with the first average that they had in it, and one night with their night before.",
        "기량 향상은 시즌 평균을 시즌 첫 에버와 비교하고, 하루 시상에서는 직전 참석일과 비교합니다.")}</p>
    </div>
  </div>
`)
