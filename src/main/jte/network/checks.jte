@import dev.scorebook.web.Visit
@param Visit v
@param boolean open
<details class="card" id="checks" open="${open}">
  <summary>${v.t("If a phone cannot open it", "휴대폰에서 열리지 않으면")}</summary>
  <ol class="phone-checks">
    <li>
      <b>${v.t("Same Wi-Fi.", "같은 Wi-Fi.")}</b>
      ${v.t("The phone and this computer must be on the same network.", "휴대폰과 이 컴퓨터가 같은 네트워크에 있어야 합니다.")}
    </li>
    <li>
      <b>${v.t("Mobile data.", "모바일 데이터.")}</b>
      ${v.t("Turn it off on the phone, and any VPN too.", "휴대폰의 모바일 데이터와 VPN을 끄세요.")}
    </li>
    <li>
      <b>${v.t("Windows' firewall.", "Windows 방화벽.")}</b>
      ${v.t("If it asks about Scorebook, Java or OpenJDK, choose Allow. The question can be hidden behind this window.",
        "Scorebook, Java, OpenJDK를 허용할지 물으면 ‘허용’을 누르세요. 묻는 창이 이 창 뒤에 가려져 있을 수 있습니다.")}
      ${v.t("If it was refused, search the Start menu for “Allow an app through Windows Firewall”.",
        "이미 거부했다면 시작 메뉴에서 ‘Windows 방화벽에서 앱 허용’을 검색하세요.")}
    </li>
    <li>
      <b>${v.t("“Public network”.", "‘공용 네트워크’.")}</b>
      ${v.t("Windows can keep phones out there. If you trust this Wi-Fi, set it to Private under Settings, Network & internet, Wi-Fi.",
        "공용으로 되어 있으면 Windows가 휴대폰을 막을 수 있습니다. 믿을 수 있는 Wi-Fi라면 설정 > 네트워크 및 인터넷 > Wi-Fi에서 ‘개인’으로 바꾸세요.")}
    </li>
    <li>
      <b>${v.t("Guest and school Wi-Fi.", "손님용, 학교 Wi-Fi.")}</b>
      ${v.t("These often keep devices apart. Turn on a hotspot, on one phone or on this computer, and put every device on that.",
        "기기끼리의 연결을 막는 곳이 많습니다. 휴대폰 한 대나 이 컴퓨터에서 핫스팟을 켜고 모든 기기를 거기에 연결하세요.")}
    </li>
  </ol>
</details>
