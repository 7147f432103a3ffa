@import dev.scorebook.competition.season.Section
@import java.util.List
@import java.util.Locale
@param Section section
<section class="section ${section.role().name().toLowerCase(Locale.ROOT)}-of">
  <h2>${section.title()}</h2>
  <div class="sideways" tabindex="0" role="group" aria-label="${section.title()}">
    <table>
      <thead><tr>@for(Section.Column column : section.columns())<th class="${column.number() ? "number" : null}">${column.title()}</th>@endfor</tr></thead>
      <tbody>
        @for(List<Section.Item> row : section.rows())
          <tr>@for(int at = 0; at < row.size(); at++)<td class="${section.columns().get(at).number() ? "number" : null}">@template.competition.item(item = row.get(at))</td>@endfor</tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
