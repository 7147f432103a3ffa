@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.Shape
@param Visit v
@param String group
@param String kind = ""
@if(v.is(Role.REFEREE))
  <p class="actions">
    @for(Shape format : Shape.offered(v))
      <a class="button" href="/new/competition?format=${format.id()}&group=${group}&kind=${kind}">+ ${v.t(format.title())}</a>
    @endfor
  </p>
@endif
