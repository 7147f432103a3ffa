@param String label
<label class="grow">${label} <input name="reason" required maxlength="2000"></label>
