@import dev.scorebook.web.Visit
@param Visit v
@if(v.local())
  <p class="confirm">${v.t("A link or code made at this address works only on this computer. For phones, whoever runs the server has to open it to the network, as the manual says under “Phones and TLS”. Then invite from the address that it prints for them.", "이 주소에서 만든 링크와 코드는 이 컴퓨터에서만 열립니다. 휴대폰에서 쓰려면 설명서의 “Phones and TLS”대로 서버를 네트워크에 열고, 그때 나오는 휴대폰 주소로 접속해 초대하세요.")}</p>
@endif
