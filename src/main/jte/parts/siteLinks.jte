@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@param Visit v
<nav aria-label="${v.t("Site", "사이트")}">
  <a href="/" aria-current="${v.address().equals("/") ? "page" : null}">@template.parts.icon(name = "home")${v.t("Home", "홈")}</a>
  @if(v.holdsCompetitions())<a href="/competitions" aria-current="${v.at("/competitions")}">@template.parts.icon(name = "trophy")${v.t("Leagues", "대회")}</a>@endif
  <a href="/groups" aria-current="${v.at("/groups")}">@template.parts.icon(name = "groups")${v.t("Groups", "모임")}</a>
  <a href="/leaderboards" aria-current="${v.at("/leaderboards")}">@template.parts.icon(name = "boards")${v.t("Boards", "순위")}</a>
  <a href="/players" aria-current="${v.at("/players")}">@template.parts.icon(name = "players")${v.t("Players", "선수")}</a>
  <details class="menu">
    <summary>@template.parts.icon(name = "menu")${v.t("More", "더 보기")}</summary>
    <div>
      @if(v.caller() != null && v.offers("typing"))<a href="/texts" aria-current="${v.at("/texts")}">${v.t("Texts", "연습 글")}</a>@endif
      <a href="/records" aria-current="${v.at("/records")}">${v.t("Records", "역대 기록")}</a>
      @if(v.caller() != null)<a href="/inbox" aria-current="${v.at("/inbox")}">${v.t("Inbox", "알림")}</a>@endif
      <a href="/disputes" aria-current="${v.at("/disputes")}">${v.t("Disputes", "이의")}</a>
      @if(v.caller() != null)<a href="/files" aria-current="${v.at("/files")}">${v.t("Files", "파일")}</a>@endif
      @if(v.is(Role.ADMIN))<a href="/admin" aria-current="${v.at("/admin")}">${v.t("Admin", "관리")}</a>@endif
    </div>
  </details>
</nav>
