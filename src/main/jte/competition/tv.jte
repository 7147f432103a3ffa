@import dev.scorebook.competition.season.Section
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.CompetitionPages
@import java.util.List
@param Visit v
@param CompetitionPages.Sheet page
!{var sheet = page.sheet(); var results = page.season().format().goesByRounds() ? sheet.sections(Section.Role.RESULTS, Section.Role.COMING) : List.<Section>of();}
@template.layout(v = v, title = sheet.title(), bare = true, summary = page.summary(), body = @`
  <div class="heading" data-module="tv">
    <h1>${page.tournament().name()}</h1>
    <nav class="links" aria-label="${v.t("This competition", "이 대회")}"><a href="${page.path()}">${v.t("Leave the large view", "큰 화면 끝내기")}</a></nav>
  </div>
  @template.parts.asOf(v = v, asOf = page.asOf())
  <div class="screenful" id="standing" data-module="${page.asOf().isEmpty() ? "refresh" : null}">
    @if(!page.brackets().isEmpty())
      @template.competition.calls(v = v, page = page)
      <div class="pane">@for(var picture : page.brackets())@template.competition.bracket(path = page.path(), picture = picture, v = v)@endfor</div>
    @else
      <div class="panes">
        <div class="pane">
          @for(Section section : sheet.sections(Section.Role.TABLE))@template.competition.section(v = v, section = section)@endfor
          @if(sheet.sections().isEmpty())<p class="empty">${v.t("Nobody has been entered yet.", "아직 참가자가 없습니다.")}</p>@endif
        </div>
        @if(!results.isEmpty() || !page.inPlay().isEmpty())
          <div class="pane">
            @template.competition.inPlay(v = v, page = page)
            @for(Section section : results)@template.competition.section(v = v, section = section)@endfor
          </div>
        @endif
      </div>
      @if(sheet.key().isPresent())<p class="muted" id="key">${sheet.key().get()}</p>@endif
    @endif
  </div>
`)
