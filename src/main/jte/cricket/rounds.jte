@import dev.scorebook.kinds.cricket.CricketSheet
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@import java.util.List
@import java.util.stream.IntStream
@param Voice v
@param Chalkboard page
@param List<CricketSheet> sheets
@param int leg
@param boolean titled
!{var seats = page.seats(); var columns = sheets.stream().map(sheet -> sheet.roundsIn(leg)).toList(); var rows = columns.stream().mapToInt(List::size).max().orElse(0);}
!{var winners = IntStream.range(0, seats.size()).filter(seat -> sheets.get(seat).legsWon().contains(leg)).mapToObj(seat -> seats.get(seat).player().name()).toList();}
@if(titled && (rows > 0 || !winners.isEmpty() || page.onPad()))
  <p class="caption">${v.t("Leg {0}", "{0}레그", leg)}${winners.isEmpty() ? "" : v.t(": {0} won", ": {0} 승리", String.join(" & ", winners))}</p>
@endif
@if(rows > 0 && page.showsLeg(leg, sheets.get(0).leg()))
  <div class="sideways" tabindex="0" role="group" aria-label="${titled ? v.t("Leg {0}", "{0}레그", leg) : v.t("Rounds", "라운드")}">
    <table class="visits rounds">
      <thead><tr><th>#</th>@for(var seat : seats)<th>${seat.player().name()}</th>@endfor</tr></thead>
      <tbody>
        @for(int round = 0; round < rows; round++)
          <tr>
            <th scope="row">${round + 1}</th>
            @for(int seat = 0; seat < seats.size(); seat++)
              !{var turn = round < columns.get(seat).size() ? columns.get(seat).get(round) : null;}
              !{var label = v.t("{0}, round {1}", "{0}, {1}라운드", seats.get(seat).player().name(), round + 1);}
              <td>@if(turn != null)@template.sheet.mark(v = v, page = page, move = turn.move(), text = String.join(" ", turn.thrown()), label = label)@endif</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
