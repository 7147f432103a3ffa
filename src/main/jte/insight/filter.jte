@import dev.scorebook.web.InsightPages
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param InsightPages.Asking page
@param String name
@param String label
@param List<InsightPages.Choice> choices
@if(!choices.isEmpty())
  <label>${label}
    <select name="${name}" id="${name}"><option value="">${v.t("All", "전체")}</option>@template.insight.options(choices = choices, chosen = page.asked(name))</select>
  </label>
@endif
