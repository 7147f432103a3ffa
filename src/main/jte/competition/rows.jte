@import dev.scorebook.competition.CompetitionView
@import dev.scorebook.competition.season.Format
@import dev.scorebook.competition.season.Terms
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<CompetitionView> competitions
<ul class="rows">
  @for(CompetitionView one : competitions)
    <li>
      <a class="row" href="/competitions/${one.id().toString()}">
        <span class="badge">@template.parts.icon(name = "trophy")</span>
        <span class="what"><b>${one.name()}</b> <small>${v.kind(one.kind())} · ${v.t(Format.of(one.format(), Terms.NONE).title())} · ${v.day(one.startsOn())}</small></span>
        @if(one.status().equals("playing"))@template.parts.icon(name = "forward")@else@template.competition.status(v = v, status = one.status())@endif
      </a>
    </li>
  @endfor
</ul>
