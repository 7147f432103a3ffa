@import dev.scorebook.web.GamePages
@import dev.scorebook.web.Visit
@param Visit v
@param GamePages.Moment page
<p class="caption">${page.caption()}</p>
${page.sheet()}
