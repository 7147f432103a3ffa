@import dev.scorebook.game.Status
@import dev.scorebook.web.Visit
@param Visit v
@param Status status
@param boolean disputed
@if(status != Status.FINISHED)<span class="tag ${status.id()}">${v.t(status.title())}</span>@endif
@if(disputed)<span class="tag disputed">${v.t("disputed", "이의 제기")}</span>@endif
