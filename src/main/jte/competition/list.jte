@import dev.scorebook.api.Page
@import dev.scorebook.competition.CompetitionView
@import dev.scorebook.web.Visit
@param Visit v
@param Page<CompetitionView> page
@template.layout(v = v, slim = true, title = v.t("Competitions", "대회"), body = @`
  <div class="heading">
    <h1>${v.t("Competitions", "대회")}</h1>
    @template.competition.starters(v = v, group = "")
  </div>
  @if(page.items().isEmpty())
    <p class="empty">${v.t("There are none yet. A referee can set up a club night, a league or a knockout.", "아직 없습니다. 심판이 정기전, 리그, 토너먼트를 만들 수 있습니다.")}</p>
  @else
    @template.competition.rows(v = v, competitions = page.items())
    @template.parts.more(v = v, cursor = page.next())
  @endif
`)
