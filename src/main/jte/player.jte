@import dev.scorebook.club.players.Role
@import dev.scorebook.query.results.Stats
@import dev.scorebook.rules.Rules
@import dev.scorebook.rules.Stat
@import dev.scorebook.web.PlayerPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param PlayerPages.Profile page
!{var path = "/players/" + page.player().id(); var career = page.career(); var then = page.asOf().isEmpty() ? "" : "&asOf=" + Visit.encoded(page.asOf());}
@template.layout(v = v, title = page.player().name(), summary = career == null ? v.t("No games yet.", "아직 게임이 없습니다.") : career.summary(v), body = @`
  <div class="heading" id="headline">
    <div class="person">
      @template.parts.avatar(name = page.player().name())
      <div>
        <h1>${page.player().name()}</h1>
        @if(career != null)
          !{int games = career.stats().path("games").asInt();}
          !{var facet = career.rules().dividingFacet().map(one -> " (" + v.t(Words.of(career.filter().facets().get(one.name()))) + ")").orElse("");}
          <p>${v.t(career.rules().title())}${facet} · ${games == 1 ? v.t("1 game", "1게임") : v.t("{0} games", "{0}게임", games)}</p>
        @endif
      </div>
    </div>
    @if(career != null && !career.headlines().isEmpty())
      <dl class="stats">
        @for(Stat stat : career.headlines())
          <div class="${stat.equals(career.rules().form()) ? "lead" : null}"><dt class="label">${v.t(stat.title())}</dt><dd>${Stats.figure(stat, career.stats())}</dd></div>
        @endfor
      </dl>
    @endif
  </div>
  @if(career != null && page.kinds().size() > 1)
    @template.parts.kindTabs(v = v, kinds = page.kinds(), chosen = career.rules().kind(), address = one -> path + "?kind=" + one + then)
  @endif
  @template.parts.asOf(v = v, asOf = page.asOf())
  @if(career == null)
    <p class="empty">${v.t("No games yet.", "아직 게임이 없습니다.")} <a href="/">${v.t("Start one.", "게임을 시작해 보세요.")}</a></p>
  @else
    <details class="narrowing screen-only" open="${career.filter().narrows(career.rules())}">
      <summary>${v.t("Choose which games count", "조건 고르기")}</summary>
      @template.parts.filters(address = path, trigger = "change delay:400ms", also = "#headline", fields = @`
        <input type="hidden" name="kind" value="${career.rules().kind()}">
        @if(!then.isEmpty())<input type="hidden" name="asOf" value="${page.asOf()}">@endif
        <label>${v.t("From", "시작일")} <input type="date" name="from" value="${career.filter().from()}"></label>
        <label>${v.t("To", "종료일")} <input type="date" name="to" value="${career.filter().to()}"></label>
        @template.parts.groupChoice(v = v, groups = career.filter().groups(), chosen = career.filter().group(), none = v.t("All games", "모든 게임"))
        @template.parts.competitionChoice(v = v, chosen = career.filter().competition())
        @for(Rules.Facet facet : career.rules().facets())
          @template.parts.choice(v = v, name = facet.name(), label = facet.name(), values = facet.values(), chosen = career.filter().facets().get(facet.name()),
            any = career.rules().dividingFacet().filter(facet::equals).isEmpty())
        @endfor
      `)
    </details>
    <div id="view">@template.player.career(v = v, player = page.player(), career = career, then = then)</div>
  @endif
  <p class="actions">
    @if(v.caller() != null && v.signedIn().id().equals(page.player().id()))<a class="button" href="/password">${v.t("Change my password", "내 비밀번호 바꾸기")}</a>@endif
    @if(v.is(Role.ADMIN))<a class="button" href="${path}/manage">@template.parts.icon(name = "manage") ${v.t("Manage", "관리")}</a>@endif
  </p>
`)
