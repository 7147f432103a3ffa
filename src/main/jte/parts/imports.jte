@import dev.scorebook.files.imports.PastImports
@import dev.scorebook.web.FilePages
@import dev.scorebook.web.Visit
@param Visit v
@param FilePages.Desk page
<section class="card" id="past" hidden="${page.past().items().isEmpty()}">
  <h2>${v.t("Past imports", "지난 가져오기")}</h2>
  <ul class="rows">
    @for(PastImports.Entry entry : page.past().items())
      <li>
        <b>${v.kind(entry.kind())}</b> · ${entry.games() == 1 ? v.t("1 game", "1게임") : v.t("{0} games", "{0}게임", entry.games())} · ${page.groupOf(entry).orElse(v.t("no group", "모임 없음"))}
        @if(entry.voided())<span class="tag">${v.t("void", "무효")}</span>@endif
        <div>${entry.from().toString()}@if(!entry.to().equals(entry.from())) – ${entry.to().toString()}@endif</div>
        <div class="muted">${v.t("Imported {0} by {1}", "{0}에 {1} 님이 가져옴", v.when(entry.at()), entry.by().name())}</div>
        @if(!entry.voided())
          <details>
            <summary>${v.t("Void this import", "이 가져오기 무효로 하기")}</summary>
            <form class="inline" data-api="POST /imports/${entry.id().toString()}/void"
              data-confirm="${v.t("Void all of its games? The file can then be imported again.", "게임을 모두 무효로 할까요? 그 뒤에 파일을 다시 가져올 수 있습니다.")}">
              <p class="muted">${v.t("Players that it added, and disputes that it opened on other games, stay.", "새로 생긴 선수와, 다른 게임에 낸 이의는 남습니다.")}</p>
              @template.parts.reason(label = v.t("Reason", "사유"))
              <button class="danger">${v.t("Void its games", "게임 모두 무효")}</button>
              @template.parts.alert(v = v)
            </form>
          </details>
        @endif
      </li>
    @endfor
  </ul>
  @template.parts.more(v = v, cursor = page.past().next())
</section>
