@import dev.scorebook.web.Visit
@import dev.scorebook.web.pictures.PictureAddress
@import gg.jte.Content
@param Visit v
@param String title
@param Content body
@param boolean bare = false
@param boolean docked = false
@param boolean slim = false
@param String summary = null
!{var framed = v.embedded();}
<!doctype html>
<html lang="${v.language().tag()}" class="${bare ? "tv" : framed ? "embed" : docked ? "docked" : null}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta name="theme-color" content="#0c2a24">
  <meta name="csrf" content="${v.csrf()}">
  @if(v.caller() != null)<meta name="player" content="${v.signedIn().id().toString()}">@endif
  <meta name="htmx-config" content='{"allowEval": false, "includeIndicatorStyles": false, "historyCacheSize": 0, "refreshOnHistoryMiss": true, "attributesToSettle": []}'>
  <title>${title} · ${v.clubName()}</title>
  @if(summary != null)
    <meta name="description" content="${summary}">
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="${v.clubName()}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${summary}">
    <meta property="og:url" content="${v.origin()}${v.with("embed", null)}">
    !{var picture = PictureAddress.of(v.address(), v.language());}
    <meta property="og:image" content="${v.origin()}${picture.orElse("/assets/share.png")}">
    @if(picture.isPresent())
      <meta property="og:image:width" content="1200">
      <meta property="og:image:height" content="630">
      <meta name="twitter:card" content="summary_large_image">
    @endif
    <meta property="og:locale" content="${v.t("en_US", "ko_KR")}">
  @endif
  @if(framed)<base target="_blank">@endif
  <link rel="icon" href="${v.assets()}icon.svg">
  <link rel="apple-touch-icon" href="${v.assets()}icon-512.png">
  <link rel="manifest" href="/manifest.json">
  <link rel="stylesheet" href="${v.assets()}fonts/pretendard.css">
  <link rel="stylesheet" href="${v.assets()}styles.css">
  <script defer src="${v.assets()}supported.js"></script>
  <script defer src="${v.assets()}htmx.min.js"></script>
  <script type="module" src="${v.assets()}site.js"></script>
</head>
<body>
@if(!bare && !framed)
  <a class="skip" href="#main">${v.t("Skip to the content", "본문으로 건너뛰기")}</a>
  <header class="top board">
    <a class="brand" href="${v.sharedPage() == null ? "/" : v.sharedPage()}"><span>${v.clubName()}</span></a>
    @if(v.sharedPage() == null)@template.parts.siteLinks(v = v)@endif
    @if(v.caller() == null)
      <a class="me" href="${v.signInAddress()}">${v.t("Sign in", "로그인")}</a>
    @else
      @template.parts.unread(v = v)
      <a class="me" href="/players/${v.signedIn().id().toString()}"><span class="own-name">${v.name()}</span>@template.parts.avatar(name = v.name())</a>
    @endif
  </header>
@endif
<main id="main" class="${slim && !bare && !framed ? "slim" : null}">
  <p class="confirm" id="outdated" hidden>${v.t("This browser is too old: scores will not change by themselves, and nothing can be entered. Scorebook needs Chrome 87, Safari 14, Firefox 78 or later.",
    "브라우저가 너무 오래되어 점수가 저절로 바뀌지 않고, 입력도 할 수 없습니다. Chrome 87, Safari 14, Firefox 78 이상이 필요합니다.")}</p>
  <p class="confirm" id="unstarted" hidden>${v.t("Part of this page could not start. Reload it; if that does not help, let this site store data, or use a newer browser.",
    "이 페이지의 일부를 시작하지 못했습니다. 새로 고쳐도 그대로라면 사이트 데이터 저장을 허용하거나 새 브라우저를 쓰세요.")}</p>
  <noscript><p class="confirm">${v.t("JavaScript is off: scores will not change by themselves, and nothing can be entered.", "JavaScript가 꺼져 있어 점수가 저절로 바뀌지 않고, 입력도 할 수 없습니다.")}</p></noscript>
  @if(v.caller() != null)
    <div class="confirm screen-only" id="unsent" role="status" data-module="unsent" hidden>
      <span></span> <a href="/">${v.t("Open that game", "그 게임 열기")}</a> <button type="button">${v.t("Dismiss", "버리기")}</button>
    </div>
  @endif
  ${body}
</main>
<p id="notice" role="status"></p>
@if(!bare && !framed)
  <footer class="foot">
    <span>Scorebook</span>
    <form method="post" action="/language">
      @template.parts.csrf(v = v)
      <input type="hidden" name="next" value="${v.address()}">
      <button class="quiet" name="language" value="${v.t("ko", "en")}" lang="${v.t("ko", "en")}">${v.t("한국어", "English")}</button>
    </form>
    @if(v.caller() != null)
      <form method="post" action="/sign-out">
        @template.parts.csrf(v = v)
        <button class="quiet">${v.t("Sign out", "로그아웃")}</button>
      </form>
    @endif
  </footer>
@endif
</body>
</html>
