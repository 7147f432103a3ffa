@import dev.scorebook.kinds.typing.KeyReport
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.HeatMap
@param Visit v
@param HeatMap page
<h2>${v.t("Keyboard", "글쇠별 기록")}</h2>
<div class="card">
  <p class="muted">${v.t("How often each key was missed. The deeper the colour, the more often.", "글쇠마다 틀린 비율입니다. 색이 진할수록 자주 틀렸습니다.")}</p>
  <div class="keyboard">
    @for(var row : page.rows())
      <div>
        @for(HeatMap.Cap cap : row)
          !{var share = cap.due() == 0 ? "-" : Math.round(100.0 * cap.missed() / cap.due()) + "%";}
          <span class="heat-${cap.heat()}" title="${v.t("{0} of {1} missed", "{1}번 중 {0}번 틀림", cap.missed(), cap.due())}">${cap.key()}<small>${share}</small></span>
        @endfor
      </div>
    @endfor
  </div>
  <p hidden="${page.report().slowestKeys().isEmpty()}"><b>${v.t("Slowest", "느린 글쇠")}</b>
    @for(KeyReport.Key key : page.report().slowestKeys())
      <span class="count"><kbd>${key.key().replace(" ", v.t("space", "빈칸"))}</kbd> ${key.meanMs()} ms</span>
    @endfor
  </p>
  <p hidden="${page.report().mostMissedKeys().isEmpty()}"><b>${v.t("Most missed", "많이 틀린 글쇠")}</b>
    @for(KeyReport.Key key : page.report().mostMissedKeys())
      <span class="count"><kbd>${key.key().replace(" ", v.t("space", "빈칸"))}</kbd> ${key.missed()}/${key.due()}</span>
    @endfor
  </p>
</div>
