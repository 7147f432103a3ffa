@import dev.scorebook.network.Adapter
@import dev.scorebook.network.Joining
@import dev.scorebook.web.Visit
@param Visit v
@param Joining joining
<details class="card" id="adapters" open="${joining.chosen() == null}">
  <summary>${v.t("Use another network", "다른 네트워크 쓰기")}</summary>
  <form method="post" action="/admin/phones/network">
    @template.parts.csrf(v = v)
    <ul class="rows">
      @for(Adapter adapter : joining.adapters())
        <li class="adapter">
          <span class="what">
            <b>${adapter.number()}</b>
            ${switch (adapter.kind()) {
              case HOTSPOT -> v.t("This computer's hotspot", "이 컴퓨터의 핫스팟");
              case WIFI -> "Wi-Fi";
              case WIRED -> v.t("Local network", "내부 네트워크");
              case PUBLIC -> v.t("Public: anyone on the internet may reach it, unencrypted", "공인 주소: 인터넷의 누구나 암호화 없이 접속할 수도 있음");
              case VIRTUAL -> v.t("VPN or virtual: seldom right for phones", "VPN 또는 가상: 대개 휴대폰은 접속할 수 없음");
            }}
            <small class="muted">${adapter.label()}</small>
          </span>
          @if(adapter.equals(joining.chosen()))
            <span class="tag">${v.t("In use", "사용 중")}</span>
          @else
            <button name="address" value="${adapter.number()}" aria-label="${v.t("Use {0}", "{0} 쓰기", adapter.number())}">${v.t("Use", "쓰기")}</button>
          @endif
        </li>
      @endfor
    </ul>
    @if(joining.picked())<button name="address" value="">${v.t("Let Scorebook choose", "자동으로 고르기")}</button>@endif
  </form>
</details>
