@import dev.scorebook.competition.CompetitionView
@import dev.scorebook.competition.NamedSeason
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.RosterField
@import java.util.List
@param Visit v
@param NamedSeason named
@param List<CompetitionView.Entered> players = java.util.List.of()
!{var field = RosterField.of(named, players);}
<div data-module="roster">
  <label>${v.t("Players, one a line", "선수 (한 줄에 한 명)")}
    <textarea name="players" rows="${players.size() + 2}" required data-roster="${Json.write(field)}">${field.text(v)}</textarea>
  </label>
  <p class="muted small">
    ${field.averaged() ? v.t("Such as: Ann, avg 180, hcp 12, captain, guest", "예: 김영희, 에버 180, 핸디 12, 주장, 게스트") : v.t("Such as: Ann, captain", "예: 김영희, 주장")}
  </p>
  <div class="pasted"></div>
</div>
