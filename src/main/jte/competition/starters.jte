@import dev.scorebook.competition.season.Format
@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@param Visit v
@param String group
@param String kind = ""
@if(v.is(Role.REFEREE))
  <p class="actions">
    @for(Format format : OrganiserPages.formatsFor(v))
      <a class="button" href="/new/competition?format=${format.id()}&group=${group}&kind=${kind}">+ ${v.t(format.title())}</a>
    @endfor
  </p>
@endif
