@import dev.scorebook.web.Visit
@param Visit v
<div class="unsent-moves">
  <p class="waiting" role="status"></p>
  <a href="${v.signInAddress()}" hidden>${v.t("Sign in", "로그인")}</a>
  <button type="button" hidden>${v.t("New address?", "주소 변경")}</button>
</div>
<div class="which-sheet" role="alertdialog" aria-modal="true" aria-labelledby="which-sheet" aria-describedby="why-asked" tabindex="-1" hidden>
  <h2 id="which-sheet">${v.t("Which sheet is right?", "어느 점수표가 맞나요?")}</h2>
  <p id="why-asked" data-why></p>
  !{var sides = new String[] {v.t("On this device", "이 기기의 점수표"), v.t("Stored", "저장된 점수표")};}
  <%-- A phone has room for one sheet, so the two sides' differences and answers come before either. --%>
  <div class="differences">
    @for(String side : sides)<section data-difference><h3>${side}</h3><ul></ul><div class="answers"></div></section>@endfor
  </div>
  <div class="sheets">
    @for(String side : sides)<section><h3>${side}</h3><div class="sheet"></div></section>@endfor
  </div>
</div>
