@import dev.scorebook.query.insights.Insights
@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.Dartboard
@import dev.scorebook.web.views.HeatBeds
@import java.util.List
@param Visit v
@param InsightChart chart
@param String name
@param List<Insights.Row> rows
<figure>
  <%-- The table has the same links, for a keyboard and a screen reader. --%>
  <svg viewBox="-116 -116 232 232" aria-hidden="true">
    @for(Dartboard.Bed bed : HeatBeds.ALL)
      !{var shown = rows.stream().filter(row -> row.key().equals(bed.dart())).findAny().orElse(null);}
      <path class="bare" d="${bed.outline()}"></path>
      @if(shown != null)
        <a href="${chart.bar(bed.dart()).map(InsightChart.Bar::address).orElse(null)}" tabindex="-1" data-hit="${bed.dart()}">
          <title>${bed.dart()}: ${chart.inWords(v, shown)}</title>
          <path d="${bed.outline()}" fill-opacity="${0.12 + 0.88 * chart.share(shown)}"></path>
        </a>
      @endif
    @endfor
    @for(Dartboard.Label label : Dartboard.labels())
      <text transform="scale(1.52)" x="${label.x()}" y="${label.y()}">${label.number()}</text>
    @endfor
  </svg>
  @if(chart.beside() != null)<figcaption>${name}</figcaption>@endif
</figure>
