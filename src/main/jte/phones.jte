@import dev.scorebook.network.Joining
@import dev.scorebook.web.Html
@import dev.scorebook.web.NetworkPages
@import dev.scorebook.web.Visit
@param Visit v
@param NetworkPages.Poster page
!{var joining = page.joining(); var nearby = joining.way() != Joining.Way.NAMED;}
@template.layout(v = v, title = v.t("Phones", "휴대폰"), body = @`
  <div class="heading screen-only" data-module="league">
    <h1>${v.t("Phones", "휴대폰")}</h1>
    <div class="actions">
      <a class="button" href="/admin">${v.t("Admin", "관리")}</a>
      @if(joining.on())<button type="button" class="primary" data-print>@template.parts.icon(name = "print") ${v.t("Print", "인쇄")}</button>@endif
    </div>
  </div>
  <div class="phone-page" id="joining" data-module="refresh">
    @if(page.code() != null)
      <section class="card poster">
        <h2>${v.clubName()}</h2>
        <p>${nearby ? v.t("Join the same Wi-Fi, then scan this with the camera.", "같은 Wi-Fi에 연결한 뒤 카메라로 찍으세요.") : v.t("Scan this with the camera.", "카메라로 찍으세요.")}</p>
        @template.parts.qr(v = v, code = page.code())
        <p class="score" id="phone-address">${joining.origin()}</p>
        @if(nearby)
          <p class="screen-only ${joining.arrived() == 0 ? "confirm" : "good"}" id="arrived" role="status">
            @if(joining.arrived() == 0)
              ${v.t("Waiting for the first phone…", "첫 휴대폰을 기다리는 중…")}
            @elseif(joining.arrived() == 1)
              ${v.t("A phone has joined.", "휴대폰이 접속했습니다.")}
            @else
              ${v.t("{0} phones have joined.", "휴대폰 {0}대가 접속했습니다.", joining.arrived())}
            @endif
          </p>
        @endif
      </section>
    @elseif(joining.trouble() != null)
      <p class="alert" role="alert">${Html.sentence(v.t(joining.trouble()))}</p>
    @elseif(joining.on())
      <p class="confirm" id="no-network" role="status">
        ${v.t("This computer is on no network for phones. Connect it to Wi-Fi or a phone's hotspot, and the code appears here.",
          "이 컴퓨터가 휴대폰이 쓸 수 있는 네트워크에 연결되어 있지 않습니다. Wi-Fi나 휴대폰 핫스팟에 연결하면 여기에 코드가 나타납니다.")}
      </p>
    @endif
    <div class="screen-only">
      <section class="card">
        @template.network.onOff(v = v, joining = joining)
        @if(page.code() != null)
          <p>
            ${v.t("The code leads to the sign-in. Someone new first needs an invitation:", "코드를 찍으면 로그인 화면이 나옵니다. 처음인 사람은 먼저 초대를 받아야 합니다:")}
            <a href="/players">${v.t("Players and invitations", "선수와 초대")}</a>
          </p>
          @if(nearby)
            <p class="muted">${v.t("The address can change from day to day. If it has, print the code again.", "주소는 날마다 바뀔 수 있습니다. 바뀌었으면 코드를 다시 인쇄하세요.")}</p>
          @endif
        @endif
      </section>
      @if(nearby && page.code() != null)@template.network.checks(v = v, open = joining.arrived() == 0)@endif
      @if(joining.adapters().size() > (joining.chosen() == null ? 0 : 1) || joining.picked())@template.network.adapters(v = v, joining = joining)@endif
    </div>
  </div>
`)
