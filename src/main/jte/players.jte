@import dev.scorebook.club.players.Player
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.PlayerPages
@import dev.scorebook.web.Visit
@param Visit v
@param PlayerPages.Directory page
@template.layout(v = v, title = v.t("Players", "선수"), body = @`
  <h1>${v.t("Players", "선수")}</h1>
  @if(v.is(Role.ADMIN))
    <p class="muted">${v.t("To invite someone, or for a forgotten password, choose the icon beside their name.", "초대하거나 잊은 비밀번호를 새로 정하려면 이름 옆의 아이콘을 누르세요.")}</p>
  @endif
  @template.parts.filters(address = "/players", role = "search", fields = @`
    @template.parts.search(v = v, text = page.search())
  `)
  <div id="view">
    @if(page.players().items().isEmpty())
      <p class="empty">${v.t("No name contains that. A new name becomes a player with their first game.", "그런 이름이 없습니다. 새 이름은 첫 게임을 시작할 때 선수로 등록됩니다.")}</p>
    @else
      <ul class="rows people">
        @for(Player player : page.players().items())
          <li>
            <div class="row">
              @template.parts.avatar(name = player.name())
              <span class="what">@template.parts.playerLink(player = player.tag())</span>
              @if(player.role() != Role.PLAYER)<span class="tag">${v.t(player.role().title())}</span>@endif
              @if(v.is(Role.ADMIN) || (v.is(Role.REFEREE) && player.role() == Role.PLAYER))
                <a class="quiet" href="/players/${player.id().toString()}/manage" aria-label="${v.t("Manage {0}", "{0} 관리", player.name())}">@template.parts.icon(name = "manage")</a>
              @endif
            </div>
          </li>
        @endfor
      </ul>
      @template.parts.more(v = v, cursor = page.players().next())
    @endif
  </div>
  @if(v.is(Role.ADMIN))
    <form class="card inline" data-api="POST /players" data-then="/players/{id}/manage">
      <label class="grow">${v.t("New player", "새 선수")} <input name="name" required maxlength="100" autocomplete="off"></label>
      @template.parts.role(v = v, chosen = Role.PLAYER)
      <button class="primary">${v.t("Add", "추가")}</button>
      @template.parts.alert(v = v)
    </form>
  @endif
`)
