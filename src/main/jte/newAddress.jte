@import dev.scorebook.web.Visit
@param Visit v
@param String page
@template.layout(v = v, title = v.t("Unsent moves", "보내지 않은 기록"), body = @`
  <section class="card narrow" data-module="new-address">
    <h1>${v.t("Unsent moves", "보내지 않은 기록")}</h1>
    <p>${v.t("Go on only if you entered these on this device. They are stored in your name once you have signed in.",
      "이 기기에서 직접 입력한 기록일 때만 계속하세요. 로그인하면 내 이름으로 저장됩니다.")}</p>
    <ul></ul>
    @template.parts.alert(v = v)
    <button type="button" class="primary large">${v.t("Go on here", "여기서 계속하기")}</button>
  </section>
`)
