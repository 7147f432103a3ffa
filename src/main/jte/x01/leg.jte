@import dev.scorebook.kinds.x01.X01Sheet
@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@import java.util.List
@param Voice v
@param Chalkboard page
@param List<X01Sheet> sheets
@param int leg
!{var seats = page.seats(); var columns = sheets.stream().map(sheet -> sheet.visitsIn(leg)).toList();}
!{var rows = columns.stream().mapToInt(List::size).max().orElse(0); var title = v.t("Leg {0}", "{0}레그", leg);}
!{var won = X01Sheet.resultOf(leg, page.names(), sheets).map(result -> ": " + v.t(result)).orElse("");}
@if(rows > 0 || !won.isEmpty() || page.onPad())<p class="caption">${title}${won}</p>@endif
@if(rows > 0 && page.showsLeg(leg, sheets.get(0).leg()))
  <div class="sideways" tabindex="0" role="group" aria-label="${title}">
    <table class="visits">
      <thead><tr><th>#</th>@for(var seat : seats)<th colspan="2">${seat.player().name()}</th>@endfor</tr></thead>
      <tbody>
        @for(int row = 0; row < rows; row++)
          <tr>
            <th scope="row">${row + 1}</th>
            @for(List<X01Sheet.Line> column : columns)
              @if(row < column.size())
                !{var visit = column.get(row); var address = page.disputeAddress(visit.move());}
                !{var thrown = @`@template.x01.thrown(v = v, visit = visit)`;}
                <td>@if(address == null)${thrown}@else<a href="${address}" title="${v.t("Dispute this visit", "이 라운드에 이의 제기")}">${thrown}</a>@endif</td>
                <td class="left">${visit.remaining()}</td>
              @else
                <td></td><td class="left"></td>
              @endif
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
