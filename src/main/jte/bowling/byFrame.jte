@import dev.scorebook.web.InsightChart
@import dev.scorebook.web.Visit
@param Visit v
@param InsightChart page
@template.insight.legend(chart = page)
<ol class="by-frame" aria-label="${page.title(v)}">
  @for(int frame = 1; frame <= 10; frame++)
    !{var bar = page.bar(String.valueOf(frame)).orElse(null);}
    <li class="${bar == null ? null : page.look(bar)}">
      <span>${frame}</span>
      @if(bar != null)
        <a href="${bar.address()}" aria-label="${bar.label()}: ${page.inWords(v, bar.row())}">
          <small>${bar.other() == null ? null : page.brief(bar.other())}</small>
          <b class="score">${page.brief(bar.row())}</b>
          @template.insight.meter(chart = page, bar = bar)
        </a>
      @endif
    </li>
  @endfor
</ol>
