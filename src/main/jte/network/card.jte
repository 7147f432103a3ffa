@import dev.scorebook.web.Visit
@param Visit v
!{var joining = v.reach().joining();}
<section class="card" id="phones">
  <h2>${v.t("Phones", "휴대폰")}</h2>
  @template.network.onOff(v = v, joining = joining)
  @if(joining.on())
    <p>
      @if(joining.origin() == null)
        <strong>${v.t("They cannot reach this computer just now.", "지금은 휴대폰이 이 컴퓨터에 접속할 수 없습니다.")}</strong>
      @else
        ${v.t("Their address:", "접속 주소:")} <code>${joining.origin()}</code>
      @endif
    </p>
    <a class="button" href="/admin/phones">${joining.origin() == null ? v.t("See why", "이유 보기") : v.t("Show the QR code", "QR 코드 보기")}</a>
  @endif
</section>
!{var certificate = v.reach().certification();}
@if(certificate.isPresent())@template.network.certificate(v = v, state = certificate.get())@endif
