@import dev.scorebook.web.ReceiptPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param ReceiptPages.Printed page
!{var game = page.game(); var receipt = page.receipt(); var path = "/games/" + game.id(); var last = receipt.events().get(receipt.events().size() - 1);}
!{int sides = game.sides().orElse(game.seats().size());}
@template.layout(v = v, title = v.t("Receipt", "확인서") + ": " + Words.names(game), body = @`
  <div class="heading">
    <h1>${v.t("Receipt", "확인서")}</h1>
    <div class="actions">
      <button type="button" class="primary" data-module="print">@template.parts.icon(name = "print") ${v.t("Print", "인쇄")}</button>
      <a class="button" href="/api/v1${path}/receipt" download="receipt-${game.id().toString()}.json">@template.parts.icon(name = "download") ${v.t("Signed JSON", "서명된 JSON")}</a>
      <a class="button" href="${path}">${v.t("Back to the game", "게임으로")}</a>
    </div>
  </div>
  <article class="card receipt">
    <p class="label">${v.kind(game.kind())} · ${v.when(game.playedAt())}</p>
    <h2>${v.clubName()}</h2>
    @for(int side = 0; side < sides; side++)
      <p class="side">
        <span>${Words.side(Words.bySeat(game), side, sides)} @template.parts.won(v = v, game = game, seat = side)</span>
        <b class="score">${Words.result(game, side)}</b>
      </p>
    @endfor
    @if(receipt.disputed())<p class="confirm">${v.t("A dispute was open when this was issued.", "발급할 때 처리되지 않은 이의가 있었습니다.")}</p>@endif
    <div class="sheet">${page.sheet()}</div>
    <div class="seal">
      <a href="${page.address()}">@template.parts.qr(v = v, code = page.code())</a>
      <div>
        <p>${v.t("Scan this to check the paper against the club's record.", "이 코드를 찍으면 확인서를 클럽의 기록과 대조할 수 있습니다.")}</p>
        <dl>
          <dt>${v.t("Issued", "발급")}</dt><dd>${v.when(receipt.issuedAt())}</dd>
          <dt>${v.t("Game", "게임")}</dt><dd><code>${game.id().toString()}</code></dd>
          <dt>${v.t("Entry {0}", "{0}번 기록", last.seq())}</dt><dd><code>${last.hash()}</code></dd>
          <dt>${v.t("Club's key", "클럽의 키")}</dt><dd><code>${receipt.key()}</code></dd>
        </dl>
      </div>
    </div>
  </article>
  <div class="screen-only">@template.parts.onlyHere(v = v)</div>
`)
