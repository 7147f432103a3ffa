@import dev.scorebook.kinds.cricket.CricketSheet
@import dev.scorebook.kinds.dartboard.Dart
@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param KindPage.Shown page
@param List<CricketSheet> sheets
@if(sheets.get(0).darts() > 0)
  <div class="sideways" tabindex="0" role="group" aria-label="${v.t("Rounds", "라운드")}">
    <table class="visits rounds">
      <thead><tr><th>#</th>@for(var seat : page.game().seats())<th>${seat.player().name()}</th>@endfor</tr></thead>
      <tbody>
        @for(int round = 0; round < sheets.get(0).turns().size(); round++)
          <tr>
            <th scope="row">${round + 1}</th>
            @for(int seat = 0; seat < sheets.size(); seat++)
              !{var turns = sheets.get(seat).turns();}
              <td>@if(round < turns.size())@template.parts.mark(v = v, text = String.join(" ", turns.get(round)), address = page.disputeAddress(seat, round * Dart.IN_A_VISIT), label = v.t("{0}, round {1}", "{0}, {1}라운드", page.game().seats().get(seat).player().name(), round + 1))@endif</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
