@import dev.scorebook.web.Visit
@param Visit v
@if(v.local())
  <p class="confirm">
    ${v.t("A link or code made at this address works only on this computer.", "이 주소에서 만든 링크와 코드는 이 컴퓨터에서만 열립니다.")}
    ${v.t("For phones, the server has to be opened to the network, as the manual says under “Phones and TLS”.", "휴대폰에서 쓰려면 설명서의 “Phones and TLS”대로 서버를 네트워크에 여세요.")}
    ${v.t("Then come here by the address that it prints for them.", "그다음, 그때 나오는 휴대폰 주소로 이 화면에 다시 오세요.")}
  </p>
@endif
