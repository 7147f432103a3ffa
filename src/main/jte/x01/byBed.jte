@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@param Visit v
@param InsightChart page
<div class="by-bed">
  @template.x01.heat(v = v, chart = page, name = page.whose(), rows = page.rows())
  @if(page.beside() != null)@template.x01.heat(v = v, chart = page, name = page.beside(), rows = page.others())@endif
</div>
<p class="muted small">${v.t("The stronger the colour, the higher the figure.", "색이 진할수록 값이 큽니다.")}</p>
