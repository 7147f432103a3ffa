@import dev.scorebook.rules.Move
@import dev.scorebook.web.GamePages
@import dev.scorebook.web.Visit
@param Visit v
@param GamePages.GamePage page
@param String fixture
!{var game = page.live().game(); var path = "/games/" + game.id();}
<nav class="links" id="game-links" data-of-game aria-label="${v.t("This game", "이 게임")}">
  @if(page.rematch() != null)<a href="/games/${page.rematch().toString()}${page.tv() ? "?tv=true" : ""}">${v.t("To the rematch", "다음 게임으로")}</a>@endif
  @if(page.tv())
    <a href="${path}">${v.t("Leave the large view", "큰 화면 끝내기")}</a>
  @else
    @if(fixture != null)<a href="${fixture}">${v.t(page.fixtureTitle())}</a>@endif
    @if(game.group() != null)<a href="/groups/${game.group().toString()}">${v.t("Group", "모임")}</a>@endif
    <a href="${path}/replay">${v.t("Replay", "다시 보기")}</a>
    <a href="${path}?tv=true">${v.t("TV view", "큰 화면")}</a>
    <a href="${path}/audit">${v.t("Audit trail", "변경 기록")}</a>
    @if(v.caller() != null || page.card().rules().moveTypes().values().stream().noneMatch(Move.Confidential.class::isAssignableFrom))
      <a class="when-finished" href="${path}/receipt">${v.t("Receipt", "확인서")}</a>
    @endif
    @template.parts.share(v = v, allowed = page.mayShare())
  @endif
</nav>
