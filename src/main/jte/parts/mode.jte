@param String panel
@param String text
@param boolean first = false
<label class="toggle" data-offers="${panel}"><input type="radio" name="panel" value="${panel}" checked="${first}"> ${text}</label>
