@import dev.scorebook.web.DisputePages
@import dev.scorebook.web.Visit
@param Visit v
@param DisputePages.Preview page
@template.parts.alert(v = v, text = page.error())
${page.after()}
