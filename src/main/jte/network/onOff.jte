@import dev.scorebook.network.Joining
@import dev.scorebook.web.Visit
@param Visit v
@param Joining joining
@if(joining.way() == Joining.Way.SWITCH)
  <form method="post" action="/admin/phones">
    @template.parts.csrf(v = v)
    <input type="hidden" name="on" value="${String.valueOf(!joining.on())}">
    <button class="phone-switch" role="switch" aria-checked="${String.valueOf(joining.on())}">${v.t("Let phones join", "휴대폰 접속 허용")}</button>
  </form>
  @if(!joining.on())
    <p class="muted">${v.t("Only this computer can open Scorebook. Switch this on for phones on the same Wi-Fi.", "지금은 이 컴퓨터에서만 열립니다. 켜면 같은 Wi-Fi에 있는 휴대폰에서도 열 수 있습니다.")}</p>
  @elseif(!v.local())
    <p class="muted">${v.t("Switching it off cuts off this device too.", "끄면 이 기기의 연결도 끊깁니다.")}</p>
  @endif
@elseif(joining.way() == Joining.Way.DEMO)
  <p class="muted">
    ${v.t("In a demo everyone is the admin, so phones are kept out. To let them in anyway:", "데모에서는 누구나 관리자이므로 휴대폰 접속을 막아 둡니다. 그래도 허용하려면:")}
    <code>scorebook serve --demo --host 0.0.0.0</code>
  </p>
@elseif(joining.on())
  <p class="muted">${v.t("This server was started so that phones can always join.", "휴대폰이 항상 접속할 수 있게 시작한 서버입니다.")}</p>
@else
  <p class="muted">${v.t("SCOREBOOK_URL names this computer only. Set it to the address that phones use.", "SCOREBOOK_URL이 이 컴퓨터만 가리킵니다. 휴대폰이 쓸 주소로 바꾸세요.")}</p>
@endif
