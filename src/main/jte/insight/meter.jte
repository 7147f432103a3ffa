@import dev.scorebook.web.InsightChart
@param InsightChart chart
@param InsightChart.Bar bar
<svg class="gauge" height="14" aria-hidden="true">
  <rect class="${chart.look(bar)}" y="2" width="${InsightChart.percent(chart.share(bar.row()))}" height="10" rx="3"></rect>
  @if(bar.other() != null)<rect class="other" x="${InsightChart.percent(chart.share(bar.other()))}" width="5" height="14" transform="translate(-3)"></rect>@endif
</svg>
