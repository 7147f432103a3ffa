@import dev.scorebook.web.Visit
@param Visit v
<label class="sides">${v.t("Sides", "편")}
  <select name="options.sides">
    <option value="">${v.t("Each plays alone", "개인전")}</option>
    <option value="2">${v.t("Two sides, tapped in turn: A, B, A, B", "팀전 (두 팀을 번갈아 누름)")}</option>
  </select>
</label>
