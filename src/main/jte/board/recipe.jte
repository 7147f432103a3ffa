@import dev.scorebook.query.boards.Boards
@import dev.scorebook.web.Visit
@param Visit v
@param Boards.Listing board
@if(board.formula() != null || board.where() != null || board.last() != null)
  <p class="muted recipe">
    @if(board.formula() != null)<span>${v.t("Ranked by", "순위 기준:")} <code>${board.formula()}</code></span>@endif
    @if(board.where() != null)<span>${v.t("Only games where", "게임 조건:")} <code>${board.where()}</code></span>@endif
    @if(board.last() != null)<span>${v.t("Each player’s latest games: {0}", "선수마다 최근 {0}게임", board.last())}</span>@endif
  </p>
@endif
