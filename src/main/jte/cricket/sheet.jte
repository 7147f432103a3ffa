@import dev.scorebook.kinds.cricket.Cricket
@import dev.scorebook.kinds.cricket.CricketSheet
@import dev.scorebook.kinds.dartboard.Dart
@import dev.scorebook.rules.Figures
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
!{var sheets = page.sheets(CricketSheet.class); var variant = (Cricket.Variant) page.setup(); var match = variant.match(); var now = sheets.get(0).leg();}
<div class="scoreboard sideways slates" tabindex="0" role="group" aria-label="${v.t("Marks", "마크")}" data-heading="${match.severalLegs() ? v.t("Leg {0}", "{0}레그", now) : null}">
  <table>
    <thead>
      <tr>
        <td></td>
        @for(int seat = 0; seat < sheets.size(); seat++)
          !{var sheet = sheets.get(seat); var up = page.isUp(seat); var turn = sheet.lastTurn();}
          !{var first = turn.isEmpty() ? 0 : sheet.rounds().get(sheet.rounds().size() - 1).move();}
          <th class="${up ? "up" : null}" aria-current="${up ? "true" : null}">
            <div class="face ${page.isLit(seat) ? "lit" : ""}">
              <div class="who">@template.sheet.name(v = v, page = page, seat = seat)</div>
              <b class="score">${page.figure(seat, match.severalLegs())}</b>
              @if(match.severalLegs())
                <p class="tallies">@template.sheet.legs(v = v, won = sheet.legs(), needed = match.bestOf() == null ? match.legs() : match.bestOf() / 2 + 1)</p>
              @endif
              <p class="hand">@for(int dart = 0; dart < turn.size(); dart++)<b class="${page.isUnsent(first + dart) ? "dashed" : null}">${turn.get(dart)}</b> @endfor</p>
            </div>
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
  <p class="muted" data-announced>${v.t(variant.announced())}</p>
  @for(int leg = now; leg >= 1; leg--)
    @template.cricket.rounds(v = v, page = page, sheets = sheets, leg = leg, titled = match.severalLegs())
  @endfor
</div>
@template.sheet.win(page = page, title = v.t("Game shot!", "게임 샷!"))
