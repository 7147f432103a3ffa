@import dev.scorebook.web.Visit
@param Visit v
@param java.util.UUID assignment
@param String text
<form data-api="POST /assignments/${assignment.toString()}/games" data-then="/games/{id}">
  @template.parts.alert(v = v)
  <button class="primary">${text}</button>
</form>
