@import dev.scorebook.web.Visit
@param Visit v
@param boolean ticked
<label class="tick">
  <input type="checkbox" name="keep" value="true" checked="${ticked}">
  ${v.t("Keep me signed in (not on a shared computer)", "로그인 상태 유지 (공용 컴퓨터에서는 끄세요)")}
</label>
