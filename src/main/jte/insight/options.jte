@import dev.scorebook.web.InsightPages
@import java.util.List
@param List<InsightPages.Choice> choices
@param String chosen
@for(InsightPages.Choice choice : choices)<option value="${choice.id()}" selected="${choice.id().equals(chosen)}">${choice.name()}</option>@endfor
