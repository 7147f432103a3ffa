@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@param Visit v
@param String text = null
<p class="alert" role="alert">${text == null ? "" : Html.sentence(text)}</p>
