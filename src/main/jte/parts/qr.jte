@import dev.scorebook.web.QrCode
@import dev.scorebook.web.Visit
@param Visit v
@param QrCode code
<svg class="qr" viewBox="0 0 ${code.size()} ${code.size()}" role="img" aria-label="${v.t("QR code of the link", "링크의 QR 코드")}" shape-rendering="crispEdges"><path d="${code.path()}"/></svg>
