@import dev.scorebook.competition.season.Elimination
@import dev.scorebook.rules.Rules
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@import dev.scorebook.web.competitions.Presets
@import dev.scorebook.web.competitions.Shape
@import java.time.LocalDate
@param Visit v
@param OrganiserPages.Form page
!{var format = page.format(); var league = page.shape().isLeague(); var meet = !format.pairsSides(); var averaged = page.kind().scoresAddUp(); var group = page.group();}
!{var then = page.shape().then(); var pools = then != null && !meet;}
@template.layout(v = v, slim = true, title = v.t("New: {0}", "새 {0}", page.shape().title()), body = @`
  <h1>${v.t("New: {0}", "새 {0}", page.shape().title())}</h1>
  <form class="inline" data-module="league" data-follows>
    <label>${v.t("Format", "방식")}
      <select name="format">
        @for(Shape one : page.shapes())
          <option value="${one.id()}" selected="${one.equals(page.shape())}">${v.t(one.title())}</option>
        @endfor
      </select>
    </label>
    <label>${v.t("Game", "종목")}
      <select name="kind">
        @for(Rules kind : page.kinds())
          <option value="${kind.kind()}" selected="${kind.equals(page.kind())}">${v.t(kind.title())}</option>
        @endfor
      </select>
    </label>
    @template.parts.groupChoice(v = v, groups = page.groups(), chosen = group == null ? "" : group.id().toString(), none = v.t("None", "없음"))
  </form>
  <%-- The script keeps its draft for its author. The browser's own memory of it would answer anyone's Back button. --%>
  <form class="card setup ${pools ? "knockout" : format.id()} ${averaged ? "averaged" : ""}" data-module="entrants" data-api="POST /competitions" data-then="/competitions/{id}"
    autocomplete="off">
    <input type="hidden" name="format" value="${format.id()}">
    <input type="hidden" name="kind" value="${page.kind().kind()}">
    @if(group != null)<input type="hidden" name="group" value="${group.id().toString()}">@endif
    <input type="hidden" name="entrants" value="[]" data-json>
    <div class="inline">
      <label class="grow">${v.t("Name", "이름")} <input name="name" required maxlength="100" value="${page.usualName(v)}"></label>
      <label>${league ? v.t("First round", "첫 경기일") : v.t("Date", "날짜")} <input name="startsOn" type="date" required value="${LocalDate.now(v.zone()).toString()}"></label>
    </div>
    @if(league && averaged)
      <label>${v.t("Points", "승점 방식")}
        <select name="rules" id="points" data-json>@for(Presets.Points preset : Presets.POINTS)<option value="${preset.json()}">${v.t(preset.title())}</option>@endfor</select>
      </label>
    @endif
    ${page.options()}
    @if(league && page.takes("card"))@template.competition.newCard(v = v, page = page)@endif
    <div class="inline">
      @if(page.takes("games"))@template.competition.number(label = pools ? v.t("Games a match", "경기당 게임 수") : v.t("Games a night", "하루 게임 수"), name = "games", value = pools ? 1 : 3)@endif
      @if(averaged)@template.competition.handicapFields(v = v, handicap = page.usualHandicap())@endif
      @if(pools)
        <input type="hidden" name="rules.everyDays" value="0" data-number>
        <label class="grow">${v.t("Groups", "조 수")} <input name="rules.pools" type="number" min="2" max="26" value="2" required data-number></label>
      @endif
      @if(then != null)
        <input type="hidden" name="then.elimination" value="${then.elimination()}">
        <label class="grow">${pools ? v.t("Go on from each", "조별 진출 인원") : v.t("How many go on", "진출 인원")}
          <input name="then.top" type="number" min="1" value="${then.top()}" required data-number>
        </label>
      @endif
      @if(page.takes("rankBy"))
        <label class="grow">${v.t("Rank by", "순위 기준")}
          <select name="rules.rankBy">
            <option value="total">${v.t("Total with handicap", "핸디 포함 총점")}</option>
            <option value="scratch" selected="${page.usuallyRanksBy("scratch")}">${v.t("Scratch", "핸디 없는 총점")}</option>
            <option value="overAverage" selected="${page.usuallyRanksBy("overAverage")}">${v.t("Pins over average", "에버 대비")}</option>
          </select>
        </label>
      @elseif(page.takes("rounds"))
        @if(league)@template.competition.number(label = v.t("Rounds", "라운드 수"), name = "rounds", hint = v.t("automatic", "한 바퀴"))@endif
        @if(averaged)@template.competition.number(label = v.t("First lane", "첫 레인"), name = "firstLane", value = 1)@endif
      @endif
      @if(page.takes("elimination"))
        <label class="grow">${v.t("Elimination", "탈락 방식")}
          <select name="rules.elimination">@for(Elimination one : Elimination.all())<option value="${one.id()}">${v.t(one.title())}</option>@endfor</select>
        </label>
        @template.competition.knockoutRules(v = v, thirdPlace = true)
      @endif
      @if(pools || page.takes("elimination"))
        <label class="grow">${v.t("Seeding", "시드")}
          <select name="seeding">
            <option value="given">${v.t("As listed", "적은 순서대로")}</option>
            <option value="rating">${v.t("By rating", "레이팅 순")}</option>
            <option value="lot">${v.t("By lot", "추첨")}</option>
          </select>
        </label>
      @endif
    </div>
    @if(meet)<p class="muted">${v.t("Leave the handicap's base and percent empty to use only each player's fixed handicap.", "기준 점수와 비율을 비워 두면 선수별 고정 핸디만 씁니다.")}</p>@endif
    @if(league)
      @template.competition.tieBreaks(v = v, byTotals = averaged)
      <details>
        <summary>${v.t("More rules", "세부 규칙")}</summary>
        <div class="inline">
          @template.competition.number(label = v.t("Days between rounds", "라운드 간격 (일)"), name = "everyDays", value = 7)
          @template.competition.number(label = v.t("Groups, each with its own table", "조 수 (조별 순위)"), name = "pools")
          <label class="grow">${v.t("Position rounds", "포지션 라운드")} <input name="rules.positionRounds" placeholder="9, 18" data-numbers></label>
          @if(averaged)
            @template.competition.number(label = v.t("Absentee's penalty", "불참 감점"), name = "absentPenalty", value = 10)
            @template.competition.number(label = v.t("Vacancy's score", "결원 점수"), name = "vacancyScore", value = 120)
            @template.competition.number(label = v.t("Games on the entering average", "시작 에버 적용 게임 수"), name = "enteringGames", value = 3)
          @endif
        </div>
      </details>
    @endif
    @template.competition.newRoster(v = v, page = page)
    <p class="muted" data-count role="status"></p>
    @template.parts.alert(v = v)
    <button class="primary" data-make>${v.t("Make it", "만들기")}</button>
  </form>
`)
