@import dev.scorebook.rules.Figures
@import dev.scorebook.query.boards.Leaderboards
@import dev.scorebook.web.Visit
@param Visit v
@param Leaderboards.Row row
@param boolean rate = false
@if(row.game() == null)
  <b>${Figures.of(row.value(), rate)}</b>
@else
  <a href="/games/${row.game().toString()}/replay" title="${v.t("Replay", "다시 보기")}"><b>${Figures.of(row.value(), false)}</b></a>
@endif
