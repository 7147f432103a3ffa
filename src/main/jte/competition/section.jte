@import dev.scorebook.competition.season.Section
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.SectionLook
@import java.util.List
@import java.util.Locale
@param Visit v
@param Section section
!{var columns = section.columns(); var look = new SectionLook(section); var leader = look.hasLeader();}
<section class="section ${section.role().name().toLowerCase(Locale.ROOT)}-of">
  <div class="head"><h2>${section.title()}</h2></div>
  @if(look.folds())
    <details class="all-columns screen-only" id="columns-${section.title().hashCode()}"><summary>${v.t("All columns", "모든 항목")} @template.parts.icon(name = "down")</summary></details>
  @endif
  <div class="sideways" tabindex="0" role="group" aria-label="${section.title()}">
    <table>
      <thead><tr>@for(int at = 0; at < columns.size(); at++)<th class="${look.classOf(at)}">${columns.get(at).title()}</th>@endfor</tr></thead>
      <tbody>
        @for(List<Section.Item> row : section.rows())
          <tr class="${section.role() == Section.Role.RESULTS && row.get(0).text().isEmpty() ? "opponent" : null}">
            @for(int at = 0; at < row.size(); at++)
              <td class="${look.classOf(at)}">@if(look.isRank(at))@template.parts.rank(rank = row.get(0).text(), lamp = leader)@else@template.competition.item(item = row.get(at))@endif</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
