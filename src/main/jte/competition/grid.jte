@import dev.scorebook.competition.season.Cell
@import dev.scorebook.competition.season.Lines
@import dev.scorebook.competition.season.Side
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@import java.util.List
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var named = page.named(); var meet = !page.season().format().pairsSides();}
!{var mends = page.edits(v); var edits = page.may(v, rights -> rights.mayTypeIn(fixture));}
!{var blocks = meet ? List.of(fixture.sides()) : fixture.sides().stream().filter(side -> !side.lines().isEmpty()).map(List::of).toList();}
<%-- Whoever cannot type scores has come to bowl. --%>
@if(!edits)@template.competition.liveLane(v = v, page = page, own = true)@endif
<form class="grid" data-module="grid" data-path="${page.path()}" data-stored="${Json.write(named.view(fixture))}"
  data-edits="${mends ? "all" : edits ? "empty" : null}" autocomplete="off">
  <div class="panels">
    @for(List<Side> sides : blocks)
      <div class="sideways">
        <table>
          <thead>
            <tr>
              <th>${meet ? v.t("Name", "이름") : page.nameOf(sides.get(0), v)}</th>
              @for(int slot = 1; slot <= fixture.slots(); slot++)<th>${v.t("G{0}", "{0}G", slot)}</th>@endfor
              <th class="number">${v.t("Total", "총점")}</th>
            </tr>
          </thead>
          <tbody>
            @for(Side side : sides)
              @for(List<Cell> line : side.lines())
                !{var at = line.get(0).at(); var player = line.get(line.size() - 1).player();}
                !{var who = player == null ? v.t("Position {0} of {1}", "{1} {0}번 자리", at.position(), page.nameOf(side, v)) : named.nameOf(player);}
                <tr data-entrant="${at.entrant()}" data-position="${at.position()}">
                  <th scope="row">
                    <input data-player aria-label="${v.t("Who bowls for {0}", "{0} 자리에서 치는 선수", who)}" placeholder="${v.t("vacant", "결원")}"
                      maxlength="100" list="names" data-names readonly="${meet || !edits}" tabindex="-1">
                    <label class="average" hidden>${v.t("average", "에버")}
                      <input data-average aria-label="${v.t("Entering average in the place of {0}", "{0} 자리 선수의 시작 에버", who)}" inputmode="numeric" maxlength="5">
                    </label>
                    @if(edits)
                      <span class="marks">
                        <button type="button" tabindex="-1" data-mark="absent">${v.t("Absent", "불참")}</button>
                        @if(page.season().hasVacancies())<button type="button" tabindex="-1" data-mark="vacant">${v.t("Vacant", "결원")}</button>@endif
                        @if(!meet)<button type="button" data-substitute>${v.t("Sub", "대타")}</button>@endif
                      </span>
                    @endif
                  </th>
                  @for(Cell cell : line)
                    <td><input data-slot="${cell.at().slot()}" inputmode="${Lines.isTotal(page.season().state(), 0) ? "numeric" : "text"}" enterkeyhint="next"
                      aria-label="${v.t("{0}, game {1}", "{0}, {1}게임", who, cell.at().slot())}" readonly="${!page.may(v, rights -> rights.mayChange(cell))}"><small></small></td>
                  @endfor
                  <td class="number"><b data-total></b><small data-handicap></small></td>
                </tr>
              @endfor
            @endfor
          </tbody>
          @if(!meet)
            <tfoot>
              <tr data-side="${sides.get(0).entrant()}">
                <th scope="row" data-points></th>
                @for(int slot = 1; slot <= fixture.slots(); slot++)<td data-sum></td>@endfor
                <td class="number"><b data-total></b></td>
              </tr>
            </tfoot>
          @endif
        </table>
      </div>
    @endfor
  </div>
  <p class="muted" data-legend hidden>${v.t("? is disputed, and * was corrected.", "?는 이의가 제기된 점수, *는 정정된 점수입니다.")}</p>
  @if(edits)
    <p class="muted">${v.t("Enter moves down, and Tab across. A is absent and V vacant. A block copied from a spreadsheet can be pasted into its first cell.",
      "Enter는 아래로, Tab은 옆으로 갑니다. A는 불참, V는 결원입니다. 엑셀에서 복사한 범위는 첫 칸에 붙여 넣으세요.")}</p>
    @if(!mends)
      <p class="muted">${v.t("As a captain you fill the empty cells. Once saved, a score is changed by a referee.", "주장은 빈칸을 채울 수 있습니다. 저장한 점수는 심판이 고칩니다.")}</p>
    @elseif(fixture.cells().anyMatch(cell -> !page.may(v, rights -> rights.mayChange(cell))))
      <p class="muted" id="by-ruling">
        ${v.t("A game of several players, or one of your own that was not typed in here, changes only by a ruling on that game.", "여럿이 함께 친 게임과, 여기서 입력하지 않은 본인의 게임은 그 게임의 판정으로만 고칠 수 있습니다.")}
      </p>
    @endif
    <div class="saving">
      @template.parts.alert(v = v)
      <label hidden>${v.t("Reason for changing what was saved", "저장된 점수를 고치는 사유")} <input name="reason" maxlength="2000"></label>
      <div class="actions">
        <button class="primary" data-save>${v.t("Save", "저장")}</button>
        <button type="button" data-discard hidden>${v.t("Discard", "입력 취소")}</button>
        <span class="muted" role="status"></span>
      </div>
    </div>
  @endif
</form>
@if(edits)@template.competition.liveLane(v = v, page = page, own = false)@endif
