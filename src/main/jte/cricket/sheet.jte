@import dev.scorebook.kinds.cricket.Cricket
@import dev.scorebook.kinds.cricket.CricketSheet
@import dev.scorebook.kinds.dartboard.Dart
@import dev.scorebook.rules.Figures
@import dev.scorebook.store.Json
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@param Visit v
@param KindPage.Shown page
!{var game = page.game(); var sheets = game.seats().stream().map(seat -> (CricketSheet) seat.sheet()).toList(); var variant = Json.convert(game.options(), Cricket.Variant.class);}
<div class="sideways slates" tabindex="0" role="group" aria-label="${v.t("Marks", "마크")}">
  <table>
    <thead>
      <tr>
        <td></td>
        @for(int seat = 0; seat < sheets.size(); seat++)
          !{var sitting = game.seats().get(seat); var up = Integer.valueOf(seat).equals(game.next());}
          <th class="${up ? "up" : null}" aria-current="${up ? "true" : null}">
            <div class="who">@template.parts.playerLink(player = sitting.player()) @template.parts.won(v = v, game = game, seat = seat)</div>
            <b class="score">${sitting.score()}</b>
            @if(variant.match().severalLegs() || (sheets.size() > 1 && !game.winners().isEmpty()))<p class="tallies">${v.t("Legs", "레그")} <b>${sheets.get(seat).legs()}</b></p>@endif
            <p class="hand">${String.join(" ", sheets.get(seat).lastTurn())}</p>
          </th>
        @endfor
      </tr>
    </thead>
    <tbody>
      @for(int number : Cricket.NUMBERS)
        <tr class="${sheets.stream().allMatch(sheet -> sheet.marksOn(number) == Cricket.MARKS_TO_CLOSE) ? "dead" : null}">
          <th scope="row">${number == Dart.BULL ? v.t("Bull", "불") : String.valueOf(number)}</th>
          @for(CricketSheet sheet : sheets)<td>@template.cricket.marks(v = v, marks = sheet.marksOn(number))</td>@endfor
        </tr>
      @endfor
      <tr class="rate"><th scope="row">MPR</th>@for(CricketSheet sheet : sheets)<td>${Figures.of(sheet.mpr(), false)}</td>@endfor</tr>
    </tbody>
  </table>
</div>
<div class="chalked">
  <p class="muted">${v.t(variant.announced())}</p>
  @for(int leg = sheets.get(0).leg(); leg >= 1; leg--)
    @template.cricket.rounds(v = v, page = page, sheets = sheets, leg = leg, titled = variant.match().severalLegs())
  @endfor
</div>
