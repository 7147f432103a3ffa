@import dev.scorebook.players.Role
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
  <section class="card" data-module="${v.is(Role.REFEREE) ? "import" : null}">
    <h2>${v.t("Import", "가져오기")}</h2>
    @if(!v.is(Role.REFEREE))
      <p>${v.t("A referee or an admin can bring in scores from a spreadsheet here.", "심판이나 관리자는 여기서 스프레드시트의 점수를 가져올 수 있습니다.")}</p>
    @else
      <form>
        <fieldset>
          <div class="inline">
            <label class="grow">${v.t("A CSV, xlsx or text file", "CSV, xlsx 또는 텍스트 파일")} <input type="file" required></label>
            <label>${v.t("It holds", "내용")}
              <select name="kind">
                @for(Rules rules : page.kinds())<option value="${rules.kind()}">${v.t(rules.title())}</option>@endfor
                @for(String mode : Library.MODES)<option value="texts ${mode}">${v.t("Practice: {0}", "연습 글: {0}", Words.of(mode))}</option>@endfor
              </select>
            </label>
            @template.parts.groupChoice(v = v, groups = page.groups(), chosen = "", none = v.t("None", "없음"))
          </div>
          <details>
            <summary>${v.t("What the file does not say", "파일만으로 알 수 없는 것")}</summary>
            <div class="inline">
              <label class="grow">${v.t("Player, for rows without one", "선수가 없는 줄의 선수")} (--player) <input name="player"></label>
              <label class="grow">${v.t("Date, for rows without one", "날짜가 없는 줄의 날짜")} (--date) <input name="date" type="date"></label>
              @template.parts.choice(v = v, name = "dateOrder", label = "--date-order", values = List.of("", "dmy", "mdy", "ymd"), chosen = "")
              @template.parts.choice(v = v, name = "strikes", label = "--strikes", values = List.of("", "plain", "padded"), chosen = "")
            </div>
            <div class="inline">
              @for(String field : List.of("player", "date", "notation", "score"))
                <label class="grow">${v.t("Header for {0}", "{0} 열의 머리글", Words.of(field))} <input data-column="${field}"></label>
              @endfor
              <label class="grow">${v.t("Sheet", "시트 이름")} <input name="sheet"></label>
              <label class="grow">${v.t("Options of the games", "게임 옵션")} <input data-options placeholder="start=301 legs=2" autocapitalize="off"></label>
            </div>
          </details>
          <div class="inline">
            <label class="toggle"><input type="checkbox" name="skipInvalid" value="true"> ${v.t("Skip invalid rows", "잘못된 줄 건너뛰기")}</label>
            <label class="toggle"><input type="checkbox" name="asNew" value="true"> ${v.t("Changed rows are further games", "달라진 줄은 새 게임으로")}</label>
            <button class="primary">${v.t("Preview", "미리 보기")}</button>
          </div>
        </fieldset>
      </form>
      @template.parts.alert(v = v)
      <p role="status" data-verdict></p>
      <button type="button" class="primary" data-store hidden>${v.t("Import", "가져오기")}</button>
      <div data-report></div>
    @endif
  </section>
  <section class="card">
    <h2>${v.t("Export", "내보내기")}</h2>
    <p>${v.t("All finished games. A player's page and each leaderboard have their own links.", "끝난 게임 전체입니다. 선수별 기록과 순위표는 각 페이지에서 내려받습니다.")}</p>
    @template.parts.downloads(v = v, address = "/games?")
    <p><a href="/api/v1/exports/games?format=jsonl&fresh=true">${v.t("Their events, as JSON Lines", "이벤트 전체 (JSON Lines)")}</a></p>
    <p class="links">${v.t("Practice texts:", "연습 글:")}
      @for(String mode : Library.MODES)<a href="/api/v1/exports/texts?mode=${mode}" download="${mode}.json">${v.t(Words.of(mode))}</a>@endfor
    </p>
  </section>
`)
