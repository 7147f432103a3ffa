@import java.util.Objects
@param String label
@param String name
@param Integer value = null
@param String hint = null
<label class="grow">${label} <input name="rules.${name}" type="number" min="0" value="${Objects.toString(value, "")}" placeholder="${hint}" data-number></label>
