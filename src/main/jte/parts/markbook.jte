@import dev.scorebook.teaching.Assignment
@import dev.scorebook.teaching.Attempts
@import dev.scorebook.teaching.Markbook
@import dev.scorebook.club.players.Role
@import dev.scorebook.rules.Figures
@import dev.scorebook.rules.Phrase
@import dev.scorebook.web.Visit
@param Visit v
@param Markbook book
@if(v.is(Role.REFEREE) || !book.pupils().isEmpty())
  <h2>${v.t("Assignments", "과제")}</h2>
  <div id="markbook" data-module="refresh">
    <div class="sideways" tabindex="0" role="region" aria-label="${v.t("Assignments", "과제")}">
      <table>
        <thead><tr><th>${v.t("Pupil", "학생")}</th>
          @for(Assignment one : book.assignments())<th><a href="/a/${one.code()}">${one.title()}</a>@if(one.due() != null)<br>${one.due()}@endif</th>@endfor</tr></thead>
        <tbody>
          @for(int member = 0; member < book.pupils().size(); member++)
            <tr>
              <td>${book.pupils().get(member).name()}</td>
              @for(Attempts.Result result : book.rowOf(member))
                <td>
                  @if(result.game() == null)
                    <span class="tag ${result.state().id()}">${v.t(result.state().title())}</span>
                    @if(result.lines() != null)${result.of() == null ? v.t("lines: {0}", "{0}줄", result.lines()) : v.t("{0}/{1} lines", "{0}/{1}줄", result.lines(), result.of())}@endif
                    @if(result.state() == Attempts.State.STOPPED)<span class="muted">${v.when(result.lastAt())}</span>@endif
                  @else
                    <span class="tag ${result.passed() ? "won" : ""}">${v.t(result.standing())}</span>
                    <a href="/games/${result.game().toString()}">${v.t("{0} keys/min", "{0}타", result.kpm() == null ? 0 : result.kpm().intValue())}</a> ${Figures.rate(result.accuracy())}
                    @for(Phrase warning : result.warnings())<span class="tag disputed">${v.t(warning)}</span> @endfor
                  @endif
                  @if(result.attempts() > 1)<span class="muted">${v.t("{0} tries", "{0}회", result.attempts())}</span>@endif
                </td>
              @endfor
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </div>
  @template.parts.downloads(v = v, address = "/groups/" + book.group().id() + "/assignments?")
@endif
