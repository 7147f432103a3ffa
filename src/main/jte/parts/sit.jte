@import dev.scorebook.web.Visit
@import java.util.UUID
@param Visit v
@param UUID assignment
@param String text
<form data-api="POST /assignments/${assignment.toString()}/games" data-then="/games/{id}">
  @template.parts.alert(v = v)
  <button class="primary">${text}</button>
</form>
