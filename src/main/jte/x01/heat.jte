@import dev.scorebook.query.insights.Insights
@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.Dartboard
@import dev.scorebook.web.views.HeatBeds
@import java.util.function.Function
@param Visit v
@param InsightChart chart
@param String name
@param Function<InsightChart.Bar, Insights.Row> row
<figure>
  <%-- The table has the same links, for a keyboard and a screen reader. --%>
  <svg viewBox="-116 -116 232 232" aria-hidden="true">
    @for(Dartboard.Bed bed : HeatBeds.ALL)
      !{var bar = chart.bar(bed.dart()).orElse(null); var shown = bar == null ? null : row.apply(bar);}
      <path class="bare" d="${bed.outline()}"></path>
      @if(shown != null)
        <a href="${bar.address()}" tabindex="-1" data-hit="${bed.dart()}">
          <title>${bar.label()}: ${chart.inWords(v, shown)}</title>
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
