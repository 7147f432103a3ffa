@param String panel
@param String text
@param boolean first = false
<label class="option"><input type="radio" name="panel" value="${panel}" checked="${first}"><span>${text}</span></label>
