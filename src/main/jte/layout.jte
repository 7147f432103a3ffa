@import dev.scorebook.players.Role
@import dev.scorebook.web.Visit
@import gg.jte.Content
@param Visit v
@param String title
@param Content body
@param boolean bare = false
<!doctype html>
<html lang="${v.language().tag()}" class="${bare ? "tv" : null}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta name="csrf" content="${v.csrf()}">
  <meta name="htmx-config" content='{"allowEval": false, "includeIndicatorStyles": false, "historyCacheSize": 0, "refreshOnHistoryMiss": true, "attributesToSettle": []}'>
  <title>${title} · Scorebook</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/lib/uPlot.min.css">
  <link rel="stylesheet" href="/assets/site.css">
  <link rel="stylesheet" href="/assets/parts.css">
  <link rel="stylesheet" href="/assets/games.css">
  <link rel="stylesheet" href="/assets/oche.css">
  <link rel="stylesheet" href="/assets/dartboard.css">
  <link rel="stylesheet" href="/assets/desks.css">
  <script type="module" src="/assets/site.js"></script>
</head>
<body>
@if(!bare)
  <a class="skip" href="#main">${v.t("Skip to the content", "본문으로 건너뛰기")}</a>
  <header class="top">
    <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="26" height="26">Scorebook</a>
    <nav aria-label="${v.t("Site", "사이트")}">
      <a href="/leaderboards" aria-current="${v.at("/leaderboards")}">${v.t("Boards", "순위")}</a>
      <a href="/groups" aria-current="${v.at("/groups")}">${v.t("Groups", "모임")}</a>
      <a href="/players" aria-current="${v.at("/players")}">${v.t("Players", "선수")}</a>
      <a href="/texts" aria-current="${v.at("/texts")}">${v.t("Texts", "연습 글")}</a>
      <a href="/disputes" aria-current="${v.at("/disputes")}">${v.t("Disputes", "이의")}</a>
      <a href="/files" aria-current="${v.at("/files")}">${v.t("Files", "파일")}</a>
    </nav>
    @if(v.is(Role.ADMIN))<a href="/admin" aria-current="${v.at("/admin")}">${v.t("Admin", "관리")}</a>@endif
    @if(v.caller() == null)
      <a class="me" href="${v.signInAddress()}">${v.t("Sign in", "로그인")}</a>
    @else
      <a class="me" href="/players/${v.signedIn().id().toString()}">${v.name()}</a>
    @endif
  </header>
@endif
<main id="main">
  ${body}
</main>
<p id="notice" role="status"></p>
@if(!bare)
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
