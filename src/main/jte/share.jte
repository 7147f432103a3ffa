@import dev.scorebook.web.SharePages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.pictures.PictureAddress
@param Visit v
@param SharePages.Handout page
!{var share = page.listed().share();}
@template.layout(v = v, title = v.t("Share: {0}", "공유: {0}", page.listed().title()), body = @`
  <section class="card narrow" data-module="share">
    <h1>${page.listed().title()}</h1>
    @template.parts.onlyHere(v = v)
    @if(v.reach().linksWorkOnlyNearby())
      <p class="confirm" id="only-nearby">
        ${v.t("This link opens only on this Wi-Fi, while Scorebook runs. For those at home, go back and send the result as a picture.",
          "이 링크는 Scorebook이 켜져 있는 동안 같은 Wi-Fi에서만 열립니다. 집에 있는 사람에게는 돌아가서 결과를 그림으로 보내세요.")}
      </p>
    @endif
    <img class="link-preview screen-only" src="${PictureAddress.of(share.path(), v.language()).orElseThrow()}" width="1200" height="630"
         alt="${v.t("How the link looks in a chat", "채팅방에서 보이는 모습")}">
    <p class="actions screen-only"><button type="button" class="primary" id="send" hidden>@template.parts.icon(name = "share") ${v.t("Send the link", "링크 보내기")}</button></p>
    <div class="inline">
      <label class="grow">${v.t("Link", "링크")} <input id="link" value="${share.url()}" readonly></label>
      <button type="button" class="screen-only" id="copy">${v.t("Copy", "복사")}</button>
    </div>
    <p class="muted">
      ${v.t("Anyone with this link sees this page and its games, with no sign-in.", "링크가 있으면 누구나 로그인 없이 이 화면과 그 게임들을 볼 수 있습니다.")}
      ${v.t("They see nothing else, and can change nothing.", "다른 화면은 볼 수 없고, 아무것도 바꿀 수 없습니다.")}
    </p>
    @template.parts.qr(v = v, code = page.code())
    <p>${v.t("On a TV, type", "TV에서는 이 주소를 입력하세요:")} <code id="tv">${v.reach().forLinks()}/tv/${share.token()}</code></p>
    <form data-api="DELETE /shares/${share.id().toString()}" data-then="/shares"
          data-confirm="${v.t("Stop sharing? The link stops working for everyone.", "공유를 중단할까요? 아무도 이 링크를 쓸 수 없게 됩니다.")}">
      @template.parts.alert(v = v)
      <p class="actions">
        <a class="button" href="${share.path()}">${v.t("Back", "돌아가기")}</a>
        <a class="button" href="/shares">${v.t("All shared links", "공유 링크 목록")}</a>
        <button class="danger">${v.t("Stop sharing", "공유 중단")}</button>
      </p>
    </form>
  </section>
`)
