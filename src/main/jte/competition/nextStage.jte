@import dev.scorebook.competition.season.Elimination
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.SequelPages
@param Visit v
@param SequelPages.Stage page
!{var named = page.named(); var state = named.season().state(); var path = "/competitions/" + named.id(); var title = v.t("Who goes on", "진출자");}
@template.layout(v = v, title = title, body = @`
  <div class="heading"><div><p class="label"><a href="${path}">${named.name()}</a></p><h1>${title}</h1></div></div>
  @if(!page.isReady())<p class="confirm">${v.t("This stage is not finished. This is how it stands so far.", "이 단계가 아직 끝나지 않았습니다. 지금까지의 순위입니다.")}</p>@endif
  <form data-module="league" data-follows>
    <div class="inline">
      <label>${state.pools().isEmpty() ? v.t("How many go on", "진출 인원") : v.t("From each group", "조별 진출 인원")}
        <select name="top">@for(int top = 1; top <= page.most(); top++)<option selected="${top == page.top()}">${top}</option>@endfor</select>
      </label>
      <label class="grow">${v.t("Elimination", "탈락 방식")}
        <select name="elimination">
          @for(Elimination one : Elimination.all())<option value="${one.id()}" selected="${one.equals(page.elimination())}">${v.t(one.title())}</option>@endfor
        </select>
      </label>
    </div>
    @for(var question : page.unsplit())<p class="confirm">${v.t(question)}</p>@endfor
    <div class="tiles">
      @for(var table : page.tables())
        <ul class="rows">
          @for(SequelPages.Row row : table)
            <li>
              <div class="row">
                <b class="medal ${row.through() ? "new" : ""}">${row.place()}</b>
                <span class="what"><b>${row.name()}</b> <small>${v.t(row.figures())}@if(!row.averages().isEmpty()) · ${v.t("average now {0}", "현재 에버 {0}", row.averages())}@endif</small></span>
                @if(row.tied())
                  <label class="tick">
                    <input type="checkbox" name="chosen" value="${row.entrant()}" checked="${row.through()}"> <span class="unseen">${row.name()}</span> ${v.t("goes on", "진출")}
                  </label>
                @elseif(row.through())
                  <span class="tag won">${v.t("goes on", "진출")}</span>
                @endif
              </div>
            </li>
          @endfor
        </ul>
      @endfor
    </div>
    @if(state.terms(1).tieBreaks() != null)
      <p class="muted">${v.t("Those level on points are split by: {0}.", "승점이 같으면 다음 순서로 가립니다: {0}.", page.tieBreaks())}</p>
    @endif
  </form>
  @if(page.isReady() && page.unsplit().isEmpty())
    <form class="card setup" data-module="kept-options" data-options="${Json.write(state.created().options())}" data-api="POST ${path}/next" data-then="/competitions/{id}">
      <input type="hidden" name="format" value="knockout">
      <input type="hidden" name="top" value="${page.top()}" data-number>
      <input type="hidden" name="rules.elimination" value="${page.elimination().id()}">
      @if(page.order() != null)<input type="hidden" name="order" value="${Json.write(page.order())}" data-json>@endif
      <label>${v.t("Name", "이름")} <input name="name" required maxlength="100" value="${named.name()} · ${v.t("Finals", "본선")}"></label>
      ${page.options()}
      @if(state.format().keepsAverages(state.kind()))
        <p class="confirm">
          ${v.t("A handicap rule now goes by the averages above, which are those after this stage. To keep the earlier ones, put them back under Manage before the first match.",
            "본선의 핸디캡은 위에 적힌, 이번 단계까지의 에버로 계산합니다. 처음 에버를 그대로 쓰려면 첫 경기 전에 관리에서 고치세요.")}
        </p>
      @endif
      <div class="inline">
        @if(state.byTotals())@template.competition.handicapFields(v = v, handicap = state.terms(Integer.MAX_VALUE).handicap())@endif
        @template.competition.knockoutRules(v = v, thirdPlace = page.elimination().hasSemiFinals() && page.going() >= 4)
      </div>
      @template.parts.alert(v = v)
      <button class="primary">${v.t("Start it with these {0}", "{0}팀으로 본선 시작", page.going())}</button>
    </form>
  @endif
`)
