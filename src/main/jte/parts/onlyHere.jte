@import dev.scorebook.web.Visit
@param Visit v
@if(v.local())
  <p class="confirm">${v.t("A link or code made at this address works only on this computer. For phones, start the server with --host 0.0.0.0, open the address that it prints for them, and invite from there.", "이 주소에서 만든 링크와 코드는 이 컴퓨터에서만 열립니다. 휴대폰에서 쓰려면 서버를 --host 0.0.0.0으로 시작하고, 그때 나오는 휴대폰 주소로 접속해 초대하세요.")}</p>
@endif
