@import dev.scorebook.web.Visit
@param Visit v
<input type="hidden" name="_csrf" value="${v.csrf()}">
