@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@param Visit v
@param InsightChart chart
!{var count = chart.bars().size(); var slot = 1.0 / count; var width = Math.min(0.2, 0.7 * slot); var step = chart.tickStep();}
!{var foot = 196; var tall = 170;}
@template.insight.legend(chart = chart)
<%-- The table has the same links, for a keyboard and a screen reader. --%>
<svg class="insight-bars" height="222" aria-hidden="true">
  @for(int index = 0; index < count; index++)
    !{var bar = chart.bars().get(index); var middle = (index + 0.5) * slot; var height = Math.max(2, (int) (tall * chart.share(bar.row())));}
    !{var other = bar.other() == null ? 0 : (int) (tall * chart.share(bar.other()));}
    <a href="${bar.address()}" tabindex="-1">
      <title>${bar.label()}: ${chart.inWords(v, bar.row())}</title>
      <rect class="reach" x="${InsightChart.percent(index * slot)}" width="${InsightChart.percent(slot)}" height="100%"></rect>
      <rect class="${chart.look(bar)}" x="${InsightChart.percent(middle - width / 2)}" y="${foot - height}" width="${InsightChart.percent(width)}" height="${height}" rx="4"></rect>
      @if(bar.other() != null)
        <rect class="other" x="${InsightChart.percent(middle - width * 0.6)}" y="${foot - other - 2}" width="${InsightChart.percent(width * 1.2)}" height="5" rx="2"></rect>
      @endif
      @if(chart.hasRoomForFigures())
        <text class="value" x="${InsightChart.percent(middle)}" y="${foot - Math.max(height, other) - 8}">${chart.brief(bar.row())}</text>
      @endif
      @if(index % step == step / 2)<text x="${InsightChart.percent(middle)}" y="216">${bar.tick()}</text>@endif
    </a>
  @endfor
</svg>
