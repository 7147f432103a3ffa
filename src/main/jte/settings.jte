@import dev.scorebook.club.settings.Openness
@import dev.scorebook.web.SettingsPages
@import dev.scorebook.web.Visit
@param Visit v
@param SettingsPages.Shown page
@template.layout(v = v, title = v.t("Club settings", "클럽 설정"), body = @`
  <form class="card narrow" method="post" action="/settings">
    <h1>${v.t("Club settings", "클럽 설정")}</h1>
    @if(page.saved())<p class="confirm" role="status">${v.t("Saved.", "저장했습니다.")}</p>@endif
    @template.parts.csrf(v = v)
    @template.parts.club(v = v, club = page.club())
    <p class="muted">${v.t("The zone decides which day a game is on, also for past games.", "게임이 어느 날짜에 속하는지는 시간대에 따릅니다. 지난 게임도 마찬가지입니다.")}</p>
    <fieldset>
      <legend>${v.t("Who may read", "볼 수 있는 사람")}</legend>
      @if(page.openness() == Openness.USUAL)
        <label class="tick">
          <input type="radio" name="open" value="false" checked="${!page.open()}">
          ${v.t("Those who are signed in, or have a shared link", "로그인한 사람과 공유 링크를 받은 사람")}
        </label>
        <label class="tick">
          <input type="radio" name="open" value="true" checked="${page.open()}">
          ${v.t("Anyone: all names and results, but never marks", "누구나 (모든 이름과 기록 공개, 과제 성적은 제외)")}
        </label>
      @elseif(page.openness() == Openness.PUBLIC)
        <p>${v.t("Anyone, because the server was started with --public.", "서버를 --public으로 시작해 누구나 볼 수 있습니다.")}</p>
      @else
        <p>${v.t("Only by a sign-in or a shared link, because the server was started with --private.", "서버를 --private으로 시작해 로그인이나 공유 링크로만 볼 수 있습니다.")}</p>
      @endif
    </fieldset>
    @template.parts.alert(v = v, text = page.error())
    <p class="actions">
      <button class="primary">${v.t("Save", "저장")}</button>
      <a class="button" href="/shares">${v.t("Shared links", "공유 링크")}</a>
    </p>
  </form>
`)
