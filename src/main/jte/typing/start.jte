@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@param Visit v
@param String player
@param String language
@param String option
@param String value
@param String text
@param String mode = "word"
@param boolean next = false
@if(v.caller() != null && (v.name().equals(player) || v.is(Role.REFEREE)))
  <form data-api="POST /games" data-then="/games/{id}${v.name().equals(player) ? "" : "?play=true"}">
    <input type="hidden" name="kind" value="typing">
    <input type="hidden" name="players.0" value="${player}">
    <input type="hidden" name="options.language" value="${language}">
    <input type="hidden" name="options.mode" value="${mode}">
    <input type="hidden" name="options.${option}" value="${value}">
    <button class="${next ? "primary" : null}" data-next-step="${next ? "true" : null}">${text}</button>
    @template.parts.alert(v = v)
  </form>
@endif
