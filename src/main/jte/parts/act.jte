@import dev.scorebook.web.Visit
@param Visit v
@param String api
@param String text
@param String look = "danger"
@param String then = null
@param String confirm = null
<%-- One button for one call to the API. site.js says what the attributes mean. --%>
<form data-api="${api}" data-then="${then}" data-confirm="${confirm}">
  @template.parts.alert(v = v)
  <button class="${look}">${text}</button>
</form>
