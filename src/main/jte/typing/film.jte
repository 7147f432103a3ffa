@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param TypingPage.Film page
<div class="board stage" data-film="${Json.write(page)}">
  <p class="muted" data-figures></p>
  <p class="passage" data-target></p>
  <p class="echo" data-value></p>
</div>
<h2>${v.t("Speed", "속도")}</h2>
<div class="card chart" data-speed role="img" aria-label="${v.t("Keys a minute, second by second", "시간에 따른 타/분")}"></div>
