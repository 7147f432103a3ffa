@import dev.scorebook.competition.season.CompetitionFormat
@import dev.scorebook.club.groups.Group
@import dev.scorebook.rules.Rules
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@import dev.scorebook.web.competitions.Presets
@import java.time.LocalDate
@import java.util.Objects
@param Visit v
@param OrganiserPages.Form page
!{var format = page.format(); var league = format == CompetitionFormat.LEAGUE; var meet = format == CompetitionFormat.MEET; var averaged = page.kind().scoresAddUp() && (league || meet); var group = page.group();}
@template.layout(v = v, title = v.t("New: {0}", "새 {0}", format.title()), body = @`
  <h1>${v.t("New: {0}", "새 {0}", format.title())}</h1>
  <form class="inline" data-module="league" data-follows>
    <label>${v.t("Format", "방식")} <select name="format">@for(CompetitionFormat one : page.formats())<option value="${one.id()}" selected="${one == format}">${v.t(one.title())}</option>@endfor</select></label>
    <label>${v.t("Game", "종목")} <select name="kind">@for(Rules kind : page.kinds())<option value="${kind.kind()}" selected="${kind.equals(page.kind())}">${v.t(kind.title())}</option>@endfor</select></label>
    @template.parts.groupChoice(v = v, groups = page.groups(), chosen = group == null ? "" : group.id().toString(), none = v.t("None", "없음"))
  </form>
  <form class="card setup ${format.id()} ${averaged ? "averaged" : ""}" data-module="entrants" data-api="POST /competitions" data-then="/competitions/{id}">
    <input type="hidden" name="format" value="${format.id()}">
    <input type="hidden" name="kind" value="${page.kind().kind()}">
    @if(group != null)<input type="hidden" name="group" value="${group.id().toString()}">@endif
    <input type="hidden" name="entrants" value="[]" data-json>
    <div class="inline">
      <label class="grow">${v.t("Name", "이름")} <input name="name" required maxlength="100" value="${(group == null ? "" : group.name() + " ") + v.t(format.title()) + " " + (league ? LocalDate.now(v.zone()).getYear() : LocalDate.now(v.zone()))}"></label>
      <label>${league ? v.t("First round", "첫 경기일") : v.t("Date", "날짜")} <input name="startsOn" type="date" required value="${LocalDate.now(v.zone()).toString()}"></label>
    </div>
    @if(league)
      <label>${page.kind().scoresAddUp() ? v.t("Points", "승점 방식") : v.t("Card", "경기 구성")}
        <select name="rules" data-json>@for(Presets.Preset preset : Presets.of(page.kind()))<option value="${preset.json()}">${v.t(preset.title())}</option>@endfor</select>
      </label>
    @endif
    ${page.options()}
    <div class="inline">
      @if(averaged)
        @template.competition.number(label = v.t("Games a night", "하루 게임 수"), name = "games", value = 3)
        @template.competition.handicapFields(v = v, handicap = meet ? null : group != null && group.handicap() != null ? group.handicap() : new Group.Handicap(220, 90))
      @endif
      @if(meet)
        <label class="grow">${v.t("Rank by", "순위 기준")}
          <select name="rules.rankBy"><option value="total">${v.t("Total with handicap", "핸디 포함 총점")}</option><option value="scratch">${v.t("Scratch", "핸디 없는 총점")}</option><option value="overAverage">${v.t("Pins over average", "에버 대비")}</option></select>
        </label>
      @elseif(league)
        @template.competition.number(label = v.t("Rounds", "라운드 수"), name = "rounds", hint = v.t("automatic", "한 바퀴"))
        @if(averaged)@template.competition.number(label = v.t("First lane", "첫 레인"), name = "firstLane", value = 1)@endif
      @else
        <label class="grow">${v.t("Elimination", "탈락 방식")} <select name="rules.elimination"><option value="single">${v.t("Single", "한 번 지면 탈락")}</option><option value="double">${v.t("Double", "패자부활전")}</option></select></label>
        <label class="grow">${v.t("Seeding", "시드")} <select name="seeding"><option value="given">${v.t("As listed", "적은 순서대로")}</option><option value="rating">${v.t("By rating", "레이팅 순")}</option><option value="lot">${v.t("By lot", "추첨")}</option></select></label>
      @endif
    </div>
    @if(meet)<p class="muted">${v.t("Leave the handicap's base and percent empty to use only each player's fixed handicap.", "기준 점수와 비율을 비워 두면 선수별 고정 핸디만 씁니다.")}</p>@endif
    @if(league)
      <details>
        <summary>${v.t("More rules", "세부 규칙")}</summary>
        <div class="inline">
          @template.competition.number(label = v.t("Days between rounds", "라운드 간격 (일)"), name = "everyDays", value = 7)
          <label class="grow">${v.t("Position rounds", "포지션 라운드")} <input name="rules.positionRounds" placeholder="9, 18" data-numbers></label>
          @if(averaged)
            @template.competition.number(label = v.t("Bowling at once, a team", "팀당 출전 인원"), name = "teamSize", hint = v.t("the whole roster", "명단 전체"))
            @template.competition.number(label = v.t("Absentee's penalty", "불참 감점"), name = "absentPenalty", value = 10)
            @template.competition.number(label = v.t("Vacancy's score", "결원 점수"), name = "vacancyScore", value = 120)
            @template.competition.number(label = v.t("Games on the entering average", "시작 에버 적용 게임 수"), name = "enteringGames", value = 3)
          @endif
        </div>
      </details>
    @endif
    <h2>${meet ? v.t("Who came", "참가자") : league ? v.t("Teams", "팀과 선수") : v.t("Entrants", "참가자")}</h2>
    @if(league)<label class="figure">${v.t("Players a team", "팀당 인원")} <input type="number" min="1" max="50" value="4" data-team-size></label>@endif
    <div class="chips">
      @for(OrganiserPages.Candidate one : page.candidates())<button type="button" class="chip" aria-pressed="false" value="${one.name()}" data-average="${Objects.toString(one.average(), "")}" data-handicap="${Objects.toString(one.handicap(), "")}">${one.name()}</button>@endfor
    </div>
    <label>${v.t("Type or paste a list", "명단 입력 또는 붙여 넣기")}
      <textarea rows="3" data-list placeholder="${league ? (averaged ? v.t("Team, player, average", "팀, 선수, 에버") : v.t("Team, player, player, …", "팀, 선수, 선수, …")) : meet ? v.t("Name, average, handicap", "이름, 에버, 핸디") : v.t("One a line. A pair is Tom & Ann", "한 줄에 하나씩. 복식은 가온 & 나래")}"></textarea>
    </label>
    <p><button type="button" data-add>${v.t("Add them", "명단에 추가")}</button></p>
    <div class="sideways">
      <table class="roster" hidden>
        <thead><tr>@if(league)<th>${v.t("Team", "팀")}</th>@endif<th>${v.t("Name", "이름")}</th>@if(averaged)<th>${v.t("Avg", "에버")}</th><th>${v.t("Hcp", "고정 핸디")}</th>@endif@if(meet)<th>${v.t("Guest", "게스트")}</th><th>${v.t("Tag", "구분")}</th>@endif<td></td></tr></thead>
        <tbody></tbody>
      </table>
    </div>
    <template>
      <tr>
        @if(league)<td><input data-field="team" maxlength="100" aria-label="${v.t("Team", "팀")}"></td>@endif
        <td><input data-field="name" required aria-label="${v.t("Name", "이름")}"></td>
        @if(averaged)<td class="figure"><input data-field="average" inputmode="numeric" pattern="-?[0-9]+" aria-label="${v.t("Entering average", "시작 에버")}"></td><td class="figure"><input data-field="handicap" pattern="-?[0-9]+" aria-label="${v.t("Fixed handicap", "고정 핸디")}"></td>@endif
        @if(meet)<td><input data-field="guest" type="checkbox" aria-label="${v.t("Guest", "게스트")}"></td><td class="figure"><input data-field="tag" aria-label="${v.t("Tag, spread evenly over the teams", "구분 (팀마다 고르게 나눔)")}"></td>@endif
        <td><button type="button" class="quiet" aria-label="${v.t("Remove", "빼기")}">✕</button></td>
      </tr>
    </template>
    <p class="muted" data-count role="status"></p>
    @template.parts.alert(v = v)
    <button class="primary" data-make>${v.t("Make it", "만들기")}</button>
  </form>
`)
