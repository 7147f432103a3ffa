@import dev.scorebook.club.players.Role
@import dev.scorebook.web.NightPages
@import dev.scorebook.web.Visit
@param Visit v
@param NightPages.Shown page
!{var group = "/groups/" + page.group().id(); var result = page.result(); var night = page.night();}
@template.layout(v = v, title = page.title(), bare = page.tv(), summary = page.summary(), body = @`
  <div class="heading" data-module="${page.tv() ? "tv" : null}">
    <h1>${page.title()}</h1>
    <nav class="${page.tv() ? "links" : "actions"} screen-only" aria-label="${v.t("This night", "이 경기일")}">
      @if(page.tv())
        <a href="${v.with("tv", null)}">${v.t("Leave the large view", "큰 화면 끝내기")}</a>
      @else
        @template.parts.picture(v = v)
        @template.parts.share(v = v, allowed = v.is(Role.REFEREE))
        <a class="button" href="${v.with("tv", true)}">${v.t("TV view", "큰 화면")}</a>
        <a class="button" href="${group}${night == null ? "" : "?kind=" + night.rules().kind()}">${v.t("Group", "모임")}</a>
      @endif
    </nav>
  </div>
  <div id="night" class="${page.tv() ? "pane" : null}" data-module="refresh">
    @if(night == null || (result == null && night.isVoid() && page.kinds().size() == 1 && page.more() == null))
      <p class="empty">${v.t("This group has no games on this day.", "이날은 이 모임의 게임이 없습니다.")}</p>
    @else
      @if(page.kinds().size() > 1)
        @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = night.rules().kind(), address = one -> v.with("kind", one))
      @endif
      <div class="${result == null || page.tv() ? null : "with-side"}">
        <div>
          @if(result != null)
            @if(!page.tv())<div class="head"><h2>${v.t("Results", "개인 순위")}</h2></div>@endif
            @template.club.result(v = v, result = result)
          @endif
          @template.parts.night(v = v, night = night)
          @template.parts.more(v = v, cursor = page.more())
        </div>
        @if(result != null && !page.tv())
          <div>
            <div class="head"><h2>${v.t("Awards", "시상")}</h2></div>
            @template.club.prizes(v = v, club = result.club(), season = result.club().ledger().season(page.day(), page.day()), onePrize = result.onePrize())
          </div>
        @endif
      </div>
    @endif
  </div>
  @if(result != null && !page.tv())
    @template.club.send(v = v, table = group + "/tables/night?kind=" + night.rules().kind() + "&on=" + page.day() + "&onePrize=" + result.onePrize())
  @endif
`)
