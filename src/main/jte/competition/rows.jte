@import dev.scorebook.competition.NamedSeason
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<NamedSeason> competitions
<ul class="rows">
  @for(NamedSeason named : competitions)
    !{var state = named.season().state();}
    <li>
      <a href="/competitions/${named.id().toString()}">
        <b>${named.name()}</b> @template.competition.status(v = v, named = named)
        <div class="muted">${v.t(state.kind().title())} · ${v.t(state.format().title())} · ${state.dateOf(1).toString()}</div>
      </a>
    </li>
  @endfor
</ul>
