@import dev.scorebook.api.Page
@import dev.scorebook.club.groups.Group
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@param Visit v
@param Page<Group> page
@template.layout(v = v, slim = true, title = v.t("Clubs and classes", "모임과 학급"), body = @`
  <h1>${v.t("Clubs and classes", "모임과 학급")}</h1>
  @if(page.items().isEmpty())
    <p class="empty">${v.t("There are none yet. A referee can make one, to keep its games and standings together.", "아직 없습니다. 심판이 모임을 만들면 게임과 순위를 따로 모아 볼 수 있습니다.")}</p>
  @else
    <ul class="rows">
      @for(Group group : page.items())
        @template.parts.way(href = "/groups/" + group.id(), icon = "groups", title = group.name(), about = v.t("Members: {0}", "회원 {0}명", group.members().size()))
      @endfor
    </ul>
    @template.parts.more(v = v, cursor = page.next())
  @endif
  @if(v.is(Role.REFEREE))
    <form class="card" data-api="POST /groups" data-then="/groups/{id}">
      <h2>${v.t("A new group", "새 모임")}</h2>
      @template.parts.groupFields(v = v, name = "", handicap = null)
      <p class="actions">
        <button class="primary">${v.t("Make it", "만들기")}</button>
        @if(v.offers("typing"))<button name="kind" value="typing">${v.t("Make a typing class", "타자 학급 만들기")}</button>@endif
      </p>
    </form>
  @endif
`)
