@import dev.scorebook.web.Visit
@param Visit v
<label class="tick"><input name="options.playAll" type="checkbox" value="true"> ${v.t("Best of: play every leg, also once it is decided", "총 레그: 승부가 나도 끝까지 진행")}</label>
