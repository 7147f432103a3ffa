@import dev.scorebook.club.players.Player
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.HomePages
@import dev.scorebook.web.Visit
@param Visit v
@param HomePages.NewGame page
!{var alone = page.rules().mostSeats() == 1;}
@template.layout(v = v, title = v.t(page.rules().title()), body = @`
  <form class="card narrow" data-module="new-game" data-kind="${page.rules().kind()}" data-seats="${page.rules().mostSeats()}"
    data-query="${page.inPerson() && v.is(Role.REFEREE) ? "?play=true" : null}" data-me="${alone || !v.is(Role.REFEREE) ? v.name() : null}">
    <h1>${v.t("New game: {0}", "새 게임: {0}", page.rules().title())}</h1>
    ${page.options()}
    @for(var option : page.assigned().entrySet())<input type="hidden" name="options.${option.getKey()}" value="${option.getValue()}">@endfor
    @template.parts.groupChoice(v = v, groups = page.groups(), chosen = page.group(), none = v.t("None: practice", "없음 (연습)"))
    <fieldset hidden="${alone && !v.is(Role.REFEREE)}">
      <legend>${alone ? v.t("Who is playing?", "누가 하나요?") : v.t("Tap the players, in playing order", "순서대로 선수를 누르세요")}</legend>
      <div class="chips">
        @for(Player.Tag player : page.recent())
          <button type="button" class="chip" aria-pressed="false" value="${player.name()}">${player.name()}</button>
        @endfor
      </div>
      <div class="inline">
        <label class="grow">${v.t("Someone else", "다른 선수")} <input name="name" list="names" maxlength="100" autocomplete="off" data-names></label>
        <button type="button" data-add>${v.t("Add", "추가")}</button>
      </div>
      <datalist id="names"></datalist>
      <div class="confirm" role="group" aria-labelledby="stranger" hidden>
        <p id="stranger"></p>
        <button type="button" class="primary" data-confirm>${v.t("Yes, a new player", "예, 새 선수입니다")}</button>
        <button type="button" data-cancel>${v.t("No, I mistyped", "아니요, 잘못 썼습니다")}</button>
      </div>
    </fieldset>
    @template.parts.alert(v = v)
    <button class="primary large">${v.t("Start", "시작")}</button>
  </form>
`)
