@import dev.scorebook.web.Visit
@import java.util.UUID
@param Visit v
@param UUID game
<form class="card inline" data-api="POST /games/${game.toString()}/void" data-then="/games/${game.toString()}"
      data-confirm="${v.t("Void this game, for good?", "이 게임을 무효로 할까요? 되돌릴 수 없습니다.")}">
  @template.parts.reason(label = v.t("Reason for voiding", "무효 사유"))
  <button class="danger">${v.t("Void the game", "무효 처리")}</button>
  @template.parts.alert(v = v)
</form>
