@import dev.scorebook.web.Visit
@param Visit v
@param String status
<span class="tag ${status}">${status.equals("playing") ? v.t("playing", "진행 중") : status.equals("finished") ? v.t("finished", "종료") : v.t("cancelled", "취소")}</span>
