@param String name
@param String value
@param String text
@param boolean suffix = false
@param boolean usual = false
<label class="option">
  <input type="radio" name="${name}" value="${value}" data-prefix="${suffix ? null : "true"}" data-suffix="${suffix ? "true" : null}" checked="${usual}"><span>${text}</span>
</label>
