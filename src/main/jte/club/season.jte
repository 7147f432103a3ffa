@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import dev.scorebook.web.clubs.SeasonPages
@import java.time.LocalDate
@param Visit v
@param SeasonPages.Front page
!{var shown = page.shown(); var head = shown.head(); var club = shown.club(); var referee = v.is(Role.REFEREE); var meet = page.tonightsMeet().orElse(null);}
@template.layout(v = v, title = head.group().name(), body = @`
  @template.club.head(v = v, head = head, tab = "season", span = shown.span().query(), first = !referee ? null : @`
    @if(meet == null)
      <a class="button primary" href="${head.newMeet()}">${v.t("Start tonight", "오늘 정기전 시작")}</a>
    @else
      <a class="button primary" href="/competitions/${meet.id().toString()}/fixtures/1.1">${v.t("Enter tonight’s scores", "오늘 점수 입력")}</a>
    @endif
  `)
  @if(!page.tonight().listed(v).isEmpty())
    <section class="screen-only">
      <div class="head"><h2>${v.t("Tonight", "오늘")}</h2></div>
      @template.parts.night(v = v, night = page.tonight())
    </section>
  @endif
  <div class="with-side">
    <div>
      @if(club.ledger().days().isEmpty())
        @template.club.firstSteps(v = v, head = head)
      @else
        @template.club.span(v = v, shown = shown)
      @endif
      @if(!shown.season().days().isEmpty() || !head.group().members().isEmpty())
        @template.club.table(v = v, shown = shown)
        <p class="muted">
          ${v.t(club.ledger().rule().inWords())}
          @if(referee)<a class="screen-only" href="${head.at("/manage")}">${v.t("Change the rules", "규칙 바꾸기")}</a>@endif
        </p>
        <p class="actions">@template.parts.picture(v = v, address = head.at("/picture.png") + shown.span().dates())</p>
        @template.club.send(v = v, table = head.at("/tables/season") + shown.span().dates())
      @endif
    </div>
    <div class="screen-only">
      @if(!shown.season().disputed().isEmpty())
        <div class="head"><h2>${v.t("Open disputes", "처리할 이의")}</h2></div>
        <ul class="rows">
          @for(var game : shown.season().disputed())
            <li>
              <a class="row" href="/games/${game.score().game().toString()}">
                <span class="badge bad">@template.parts.icon(name = "flag")</span>
                <span class="what"><b>${club.tags().apply(game.player()).name()}</b><small>${v.day(game.score().day())}</small></span>
                <b class="score">${game.score().pins()}</b>
              </a>
            </li>
          @endfor
        </ul>
      @endif
      @if(!page.latestNights().isEmpty())
        <div class="head"><h2>${v.t("Latest nights", "최근 경기일")}</h2><a href="${head.at("/nights")}${shown.span().query()}">${v.t("All of them", "모두 보기")}</a></div>
        <ul class="rows">
          @for(LocalDate day : page.latestNights())
            !{var winners = club.winnersOn(day);}
            <li>
              <a class="row" href="${head.at("/nights/" + day)}">
                <span class="what">
                  <b>${v.day(day)}</b>
                  <small>${v.t("{0} came", "{0}명 참석", club.ledger().night(day).size())}@if(!winners.isEmpty()) · ${v.t("won by {0}", "우승 {0}", Words.names(winners))}@endif</small>
                </span>
                @template.parts.icon(name = "forward")
              </a>
            </li>
          @endfor
        </ul>
      @endif
      @if(referee || !page.competitions().isEmpty())
        <div class="head"><h2>${v.t("Competitions", "대회")}</h2></div>
        @if(!page.competitions().isEmpty())@template.competition.rows(v = v, competitions = page.competitions())@endif
        @template.competition.starters(v = v, group = head.group().id().toString(), kind = head.rules().kind())
      @endif
    </div>
  </div>
  @template.parts.alert(v = v)
  @template.parts.checkpoint(v = v, head = page.checkpoint())
`)
