@import dev.scorebook.web.ChosenCompetition
@import dev.scorebook.web.Visit
@param Visit v
@param ChosenCompetition chosen
@if(chosen != null)
  <label>${v.t("Competition", "대회")}
    <select name="competition" id="competition"><option value="${chosen.id().toString()}">${chosen.name()}</option><option value="">${v.t("All games", "모든 게임")}</option></select>
  </label>
@endif
