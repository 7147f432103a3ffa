@import dev.scorebook.club.players.Role
@import dev.scorebook.web.NightPages
@import dev.scorebook.web.Visit
@param Visit v
@param NightPages.Shown page
@template.layout(v = v, title = page.title(), bare = page.tv(), summary = page.summary(), body = @`
  <div class="heading" data-module="${page.tv() ? "tv" : null}">
    <h1>${page.title()}</h1>
    <nav class="links screen-only" aria-label="${v.t("This night", "이 경기일")}">
      @if(page.tv())
        <a href="${v.with("tv", null)}">${v.t("Leave the large view", "큰 화면 끝내기")}</a>
      @else
        <a href="/groups/${page.group().id().toString()}">${v.t("Group", "모임")}</a>
        <a href="${v.with("tv", true)}">${v.t("TV view", "큰 화면")}</a>
        @template.parts.share(v = v, allowed = v.is(Role.REFEREE))
      @endif
    </nav>
  </div>
  <div id="night" data-module="refresh">
    @if(page.night() == null || (page.night().isVoid() && page.kinds().size() == 1 && page.more() == null))
      <p class="empty">${v.t("This group has no games on this day.", "이날은 이 모임의 게임이 없습니다.")}</p>
    @else
      @if(page.kinds().size() > 1)
        @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = page.night().rules().kind(), address = one -> v.with("kind", one))
      @endif
      @template.parts.night(v = v, night = page.night())
      @template.parts.more(v = v, cursor = page.more())
    @endif
  </div>
`)
