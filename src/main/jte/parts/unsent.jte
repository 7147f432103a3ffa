@import dev.scorebook.web.Visit
@param Visit v
<div class="unsent-moves"><p class="waiting" role="status"></p><a href="${v.signInAddress()}" hidden>${v.t("Sign in", "로그인")}</a></div>
<div class="which-sheet" role="alertdialog" aria-modal="true" aria-labelledby="which-sheet" aria-describedby="why-asked" tabindex="-1" hidden>
  <h2 id="which-sheet">${v.t("Which sheet is right?", "어느 점수표가 맞나요?")}</h2>
  <p id="why-asked" data-why></p>
  <div class="both">
    @for(String side : new String[] {"device", "server"})
      <section data-side-of="${side}">
        <h3>${side.equals("device") ? v.t("On this device", "이 기기의 점수표") : v.t("Stored", "저장된 점수표")}</h3>
        <div class="sheet"></div>
        <p data-only></p>
        <div class="answers"></div>
      </section>
    @endfor
  </div>
</div>
