@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import gg.jte.Content
@param Visit v
@param String title
@param Content body
@param boolean bare = false
@param boolean docked = false
@param String summary = null
!{var framed = v.embedded();}
<!doctype html>
<html lang="${v.language().tag()}" class="${bare ? "tv" : framed ? "embed" : docked ? "docked" : null}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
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
    <meta property="og:image" content="${v.origin()}/assets/share.png">
    <meta property="og:locale" content="${v.t("en_US", "ko_KR")}">
  @endif
  @if(framed)<base target="_blank">@endif
  <link rel="icon" href="/assets/icon.svg">
  <link rel="apple-touch-icon" href="/assets/icon-512.png">
  <link rel="manifest" href="/manifest.json">
  <link rel="stylesheet" href="/assets/lib/uPlot.min.css">
  <link rel="stylesheet" href="/assets/look.css">
  <link rel="stylesheet" href="/assets/site.css">
  <link rel="stylesheet" href="/assets/parts.css">
  <link rel="stylesheet" href="/assets/games.css">
  <link rel="stylesheet" href="/assets/frames.css">
  <link rel="stylesheet" href="/assets/oche.css">
  <link rel="stylesheet" href="/assets/scoreboard.css">
  <link rel="stylesheet" href="/assets/keys.css">
  <link rel="stylesheet" href="/assets/pad.css">
  <link rel="stylesheet" href="/assets/dartboard.css">
  <link rel="stylesheet" href="/assets/unsent.css">
  <link rel="stylesheet" href="/assets/desks.css">
  <link rel="stylesheet" href="/assets/files.css">
  <link rel="stylesheet" href="/assets/tv.css">
  <link rel="stylesheet" href="/assets/competitions.css">
  <link rel="stylesheet" href="/assets/changes.css">
  <script defer src="/assets/supported.js"></script>
  <script type="module" src="/assets/site.js"></script>
</head>
<body>
@if(!bare && !framed)
  <a class="skip" href="#main">${v.t("Skip to the content", "본문으로 건너뛰기")}</a>
  <header class="top">
    <a class="brand" href="${v.sharedPage() == null ? "/" : v.sharedPage()}"><img src="/assets/icon.svg" alt="" width="26" height="26"><span>${v.clubName()}</span></a>
    @if(v.sharedPage() == null)
      <nav aria-label="${v.t("Site", "사이트")}">
        <a href="/leaderboards" aria-current="${v.at("/leaderboards")}">${v.t("Boards", "순위")}</a>
        @if(v.holdsCompetitions())<a href="/competitions" aria-current="${v.at("/competitions")}">${v.t("Leagues", "대회")}</a>@endif
        <a href="/groups" aria-current="${v.at("/groups")}">${v.t("Groups", "모임")}</a>
        <a href="/players" aria-current="${v.at("/players")}">${v.t("Players", "선수")}</a>
        @if(v.caller() != null && v.offers("typing"))<a href="/texts" aria-current="${v.at("/texts")}">${v.t("Texts", "연습 글")}</a>@endif
        <a href="/disputes" aria-current="${v.at("/disputes")}">${v.t("Disputes", "이의")}</a>
        @if(v.caller() != null)<a href="/files" aria-current="${v.at("/files")}">${v.t("Files", "파일")}</a>@endif
      </nav>
    @endif
    @if(v.is(Role.ADMIN))<a href="/admin" aria-current="${v.at("/admin")}">${v.t("Admin", "관리")}</a>@endif
    @if(v.caller() == null)
      <a class="me" href="${v.signInAddress()}">${v.t("Sign in", "로그인")}</a>
    @else
      <a class="me" href="/players/${v.signedIn().id().toString()}">${v.name()}</a>
    @endif
  </header>
@endif
<main id="main">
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
  <footer>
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
