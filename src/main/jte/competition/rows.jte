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
      <a href="/competitions/${one.id().toString()}">
        <b>${one.name()}</b> @template.competition.status(v = v, status = one.status())
        <div class="muted">${v.kind(one.kind())} · ${v.t(Format.of(one.format(), Terms.NONE).title())} · ${one.startsOn().toString()}</div>
      </a>
    </li>
  @endfor
</ul>
