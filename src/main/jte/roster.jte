@import dev.scorebook.club.players.Player
@import dev.scorebook.web.RosterPages
@import dev.scorebook.web.Visit
@param Visit v
@param RosterPages.Form page
@template.layout(v = v, title = v.t("Add members", "회원 추가"), body = @`
  <form class="card narrow previewed" method="post" action="/groups/${page.group().id().toString()}/roster">
    <h1>${v.t("Add members to {0}", "{0} 회원 추가", page.group().name())}</h1>
    @template.parts.csrf(v = v)
    <div hx-post="/groups/${page.group().id().toString()}/roster/preview" hx-trigger="input delay:250ms" hx-target="#as-read" hx-sync="this:replace">
      <label>${v.t("Names, one a line, or rows from a spreadsheet", "이름 (한 줄에 하나씩, 또는 엑셀에서 복사한 표)")} <textarea name="names" rows="8" required>${page.names()}</textarea></label>
      <div id="as-read">@template.parts.rosterPreview(v = v, page = page.preview())</div>
    </div>
    @if(!page.known().isEmpty())
      <fieldset class="confirm">
        <p>${v.t("These names are taken. Tick each one that is the same person, and give anyone else another name above.", "이미 있는 이름입니다. 같은 사람이면 표시하고, 다른 사람이면 위에서 이름을 바꿔 주세요.")}</p>
        @for(Player player : page.known())
          <label class="toggle"><input type="checkbox" name="same" value="${player.id().toString()}"> ${player.name()}</label>
        @endfor
      </fieldset>
    @endif
    <button class="primary">${v.t("Add them, and make sign-in codes", "추가하고 로그인 코드 만들기")}</button>
  </form>
`)
