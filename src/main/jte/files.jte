@import dev.scorebook.club.players.Role
@import dev.scorebook.rules.Library
@import dev.scorebook.rules.Rules
@import dev.scorebook.web.FilePages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.List
@param Visit v
@param FilePages.Desk page
@template.layout(v = v, title = v.t("Import and export", "가져오기와 내보내기"), body = @`
  <h1>${v.t("Import and export", "가져오기와 내보내기")}</h1>
  <section class="card previewed" data-module="${v.is(Role.REFEREE) ? "import" : null}"
           data-referee="${v.is(Role.ADMIN) ? null : v.signedIn().id().toString()}">
    <h2>${v.t("Import", "가져오기")}</h2>
    @if(!v.is(Role.REFEREE))
      <p>${v.t("A referee or an admin can bring in scores from a spreadsheet here.", "심판이나 관리자는 여기서 스프레드시트의 점수를 가져올 수 있습니다.")}</p>
    @else
      <form>
        <fieldset>
          <div class="inline">
            <label class="grow">${v.t("A CSV, xlsx or text file", "CSV, xlsx 또는 텍스트 파일")} <input type="file" required></label>
          </div>
          <div class="inline">
            <label class="grow">${v.t("It holds", "내용")}
              <select data-kind>
                @for(Rules rules : page.kinds())<option value="${rules.kind()}" selected="${rules.kind().equals(page.lastKind())}">${v.t(rules.title())}</option>@endfor
                @if(v.offers("typing"))
                  @for(String mode : Library.MODES)<option value="texts ${mode}">${v.t("Practice: {0}", "연습 글: {0}", Words.of(mode))}</option>@endfor
                @endif
              </select>
            </label>
            @if(!page.groups().isEmpty())
              <div class="grow" data-games>@template.parts.groupChoice(v = v, groups = page.groups(), chosen = page.lastGroup(), none = v.t("None", "없음"))</div>
            @endif
          </div>
          <div data-encodings></div>
          <div data-settings hidden>
            <div class="sideways" data-table data-games tabindex="0" role="region" aria-label="${v.t("The top of the file", "파일의 첫 부분")}" hidden></div>
            <div class="inline" data-of-file>
              <label class="grow" data-games hidden>${v.t("Sheet", "시트")} <select data-sheet></select></label>
              <div class="grow" data-games>@template.parts.choice(v = v, name = "dateOrder", label = "dateOrder", values = List.of("", "dmy", "mdy", "ymd"), chosen = "")</div>
              <label class="grow" data-games>${v.t("Date, if missing", "날짜 (없는 줄에)")} <input name="date" type="date"></label>
              <label class="grow" data-games>${v.t("Player, if missing", "선수 (없는 줄에)")} <input name="player"></label>
            </div>
            <details data-games>
              <summary>${v.t("Strikes and options of the games", "스트라이크와 게임 옵션")}</summary>
              <div class="inline">
                @template.parts.choice(v = v, name = "strikes", label = "strikes", values = List.of("", "plain", "padded"), chosen = "")
                <label class="grow">${v.t("Options of the games", "게임 옵션")} <input data-options placeholder="start=301 legs=2" autocapitalize="off"></label>
              </div>
            </details>
            <div class="inline">
              <label class="tick"><input type="checkbox" name="skipInvalid" value="true"> ${v.t("Skip invalid rows", "잘못된 줄 건너뛰기")}</label>
              <label class="tick" data-games><input type="checkbox" name="asNew" value="true"> ${v.t("Changed rows are further games", "달라진 줄은 새 게임으로")}</label>
            </div>
          </div>
          <p><button>${v.t("Preview", "미리 보기")}</button></p>
        </fieldset>
      </form>
      @template.parts.alert(v = v)
      <div data-report></div>
      <section class="confirm" data-alike hidden>
        <div data-rows></div>
        <label class="tick"><input type="radio" name="alike" value="skip"> ${v.t("They are the same games: leave these rows out", "같은 게임이니 이 줄은 건너뜁니다")}</label>
        <label class="tick"><input type="radio" name="alike" value="store"> ${v.t("They are other games: import them too", "서로 다른 게임이니 함께 가져옵니다")}</label>
      </section>
      <p role="status" data-verdict></p>
      <button type="button" class="primary" data-store hidden>${v.t("Import", "가져오기")}</button>
      <div data-contents></div>
    @endif
  </section>
  @if(v.is(Role.REFEREE))@template.parts.imports(v = v, page = page)@endif
  <section class="card">
    <h2>${v.t("Export", "내보내기")}</h2>
    <p>${v.t("All finished games. A player's page and each leaderboard have their own links.", "끝난 게임 전체입니다. 선수별 기록과 순위표는 각 페이지에서 내려받습니다.")}</p>
    @template.parts.downloads(v = v, address = "/games?")
    <p><a href="/api/v1/exports/games?format=jsonl&fresh=true">${v.t("Their events, as JSON Lines", "이벤트 전체 (JSON Lines)")}</a></p>
    @if(v.offers("typing"))
      <h3>${v.t("Practice texts", "연습 글")}</h3>
      <p class="links">
        @for(String mode : Library.MODES)<a href="/api/v1/exports/texts?mode=${mode}" download="${mode}.json">${v.t(Words.of(mode))}</a>@endfor
      </p>
    @endif
  </section>
`)
