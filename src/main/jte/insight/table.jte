@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@param Visit v
@param InsightChart chart
@param String chosen
!{var insight = chart.insight();}
<div class="sideways" tabindex="0" role="group" aria-label="${chart.title(v)}">
  <table>
    <thead>
      <tr>
        <th class="wide">${v.t(insight.by().title())}</th>
        <th class="number">${v.t(insight.metric().title())}</th>
        <th class="number">${v.t("Games", "게임 수")}</th>
        @if(chart.beside() != null)<th class="number other">${chart.beside()}</th>@endif
      </tr>
    </thead>
    <tbody>
      @for(InsightChart.Bar bar : chart.bars())
        <tr class="${bar.row().key().equals(chosen) ? "marked" : null}">
          <td><a href="${bar.address()}">${bar.label()}@if(chart.isNamed())@template.insight.meter(chart = chart, bar = bar)@endif</a></td>
          <td class="number score">${insight.figure(bar.row().value())}</td>
          <td class="number">${bar.row().games()}</td>
          @if(bar.other() != null)
            <td class="number">${insight.figure(bar.other().value())} <span class="muted small">(${bar.other().games()})</span></td>
          @elseif(chart.beside() != null)
            <td class="number">-</td>
          @endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
