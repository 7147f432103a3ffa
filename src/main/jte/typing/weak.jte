@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.KeyCap
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param TypingPage.Sheet page
@if(!page.missedMost().isEmpty())
  <section id="missed">
    <div class="head"><h2>${v.t("Keys to work on", "더 연습할 글쇠")}</h2></div>
    <ul class="rows">
      @for(var missed : page.missedMost())
        !{var key = missed.getKey(); var count = missed.getValue(); var cap = KeyCap.of(key, page.played().lesson().language());}
        <li>
          <div class="row">
            <span class="cap ${cap.map(KeyCap::colour).orElse("")}">${key.replace(" ", "␣")}</span>
            <span class="what">
              <b>${cap.map(one -> v.t(one.finger())).orElse(key)}</b>
              <small>${v.t("Missed {0} of {1}", "{1}번 중 {0}번 틀림", count.missed(), count.due())}</small>
            </span>
            <b class="score">${Math.round(100.0 * count.missed() / count.due())}%</b>
          </div>
        </li>
      @endfor
    </ul>
  </section>
@endif
