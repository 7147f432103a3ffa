@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@param Visit v
@param InsightChart chart
!{var highest = chart.highest(); var lowest = chart.lowest();}
<p class="answer" role="status">
  @if(chart.varies())
    ${v.t("Highest:", "최고:")} <mark>${highest.label()}</mark> ${chart.inWords(v, highest.row())}.
    ${v.t("Lowest:", "최저:")} <b>${lowest.label()}</b>, ${chart.inWords(v, lowest.row())}.
  @elseif(chart.bars().stream().filter(bar -> !chart.isThin(bar)).count() == 1)
    <mark>${highest.label()}</mark> ${chart.inWords(v, highest.row())}.
  @else
    ${v.t("No difference:", "차이 없음:")} <mark>${chart.insight().figure(highest.row().value())}</mark>
  @endif
  @if(chart.bars().stream().anyMatch(chart::isThin))
    <span class="muted small">${v.t("What rests on fewer than {0} games is not compared.", "{0}게임 미만인 항목은 비교에서 뺐습니다.", chart.enough())}</span>
  @endif
</p>
