@import dev.scorebook.web.InsightChart
@param InsightChart chart
@if(chart.beside() != null)<ul class="whose"><li>${chart.whose()}</li><li class="other">${chart.beside()}</li></ul>@endif
