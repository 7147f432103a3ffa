@import dev.scorebook.web.Visit
@param Visit v
<div class="next-games" role="group" aria-label="${v.t("What next", "다음 게임")}" data-next-games></div>
