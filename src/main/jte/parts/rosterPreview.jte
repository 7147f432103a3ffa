@import dev.scorebook.club.groups.PastedPeople
@import dev.scorebook.web.RosterPages
@import dev.scorebook.web.Visit
@param Visit v
@param RosterPages.Preview page
!{var table = page.table(); var several = table.width() > 1;}
<input type="hidden" name="seen" value="${page.seen()}">
@if(!table.lines().isEmpty())
  @if(several)<p class="muted">${v.t("Check the names. They are made of the ticked columns.", "이름을 확인하세요. 표시한 열로 이름을 만듭니다.")}</p>@endif
  <div class="sideways" tabindex="0" role="region" aria-label="${v.t("Preview", "미리 보기")}">
    <table class="cells">
      <thead>
        <tr>
          <th class="marked">${v.t("To be added ({0})", "추가할 회원 ({0})", table.people().size())}</th>
          @for(int column = 0; several && column < table.width(); column++)
            <th>
              <label class="tick">
                <input type="checkbox" id="column-${column}" name="column" value="${column}" checked="${table.columns().contains(column)}">
                ${table.header().isEmpty() || table.header().get(column).isEmpty() ? v.t("Column {0}", "{0}번째 열", column + 1) : table.header().get(column)}
              </label>
            </th>
          @endfor
          @if(!several && !table.needsNoCheck())<th>${v.t("Line", "붙여 넣은 줄")}</th>@endif
        </tr>
      </thead>
      <tbody>
        @for(PastedPeople.Line row : several ? table.rows() : table.lines())
          <tr>
            <th class="marked" scope="row">@for(var person : row.people())<div>${person.name()}</div>@endfor</th>
            @if(several)@for(String cell : row.cells())<td class="muted">${cell}</td>@endfor@elseif(!table.needsNoCheck())<td class="muted">${row.text()}</td>@endif
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @for(PastedPeople.Line line : table.lines())
    @for(var question : line.questions())
      <fieldset class="asked ${question.answer() == null ? "confirm" : ""}">
        <legend><b>${line.text()}</b> ${question.text()}</legend>
        @for(int choice = 0; choice < question.choices().size(); choice++)
          <label class="tick">
            <input type="radio" id="answer-${question.id()}-${choice}" name="answer.${question.id()}" value="${choice}" checked="${Integer.valueOf(choice).equals(question.answer())}">
            ${question.choices().get(choice)}
          </label>
        @endfor
      </fieldset>
    @endfor
  @endfor
@endif
@template.parts.alert(v = v, text = page.error())
