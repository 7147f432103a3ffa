@import dev.scorebook.web.Visit
@param Visit v
@param String text
<label class="grow">${v.t("Search", "찾기")} <input type="search" name="q" value="${text}"></label>
