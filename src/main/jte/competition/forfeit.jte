@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var present = page.present();}
<details class="card" id="forfeit" open="${page.hasOwnForfeit()}">
  <summary>${v.t("Forfeit", "기권")}</summary>
  @if(!present.isEmpty())
    <form class="inline" data-api="POST ${page.path()}/forfeit">
      <label class="grow">${fixture.forfeits().isEmpty() ? v.t("Who forfeits", "기권하는 편") : v.t("Who forfeits too", "함께 기권하는 편")}
        <select name="entrant" data-number required>
          <option value="">${v.t("Choose", "선택")}</option>
          @for(int entrant : present)
            <option value="${entrant}" disabled="${!page.may(v, rights -> rights.mayForfeit(fixture, entrant))}">${page.named().nameOf(entrant)}</option>
          @endfor
        </select>
      </label>
      @template.parts.reason(label = v.t("Why", "기권 사유"))
      <button>${v.t("Record it", "기록하기")}</button>
      @template.parts.alert(v = v)
    </form>
    @if(present.size() == 2)<p class="muted">${v.t("If neither side came, record one and then the other.", "양쪽 모두 오지 않았다면 한쪽씩 차례로 기록하세요.")}</p>@endif
  @endif
  @if(page.hasOwnForfeit())
    <form class="inline" data-api="POST ${page.path()}/forfeit">
      @template.parts.reason(label = v.t("Reason for taking it back", "기권 취소 사유"))
      <button>${fixture.forfeits().size() == 1 ? v.t("Take the forfeit back", "기권 취소") : v.t("Take both back", "양쪽 기권 취소")}</button>
      @template.parts.alert(v = v)
    </form>
  @endif
  @if(fixture.entrants().stream().anyMatch(page.season().state().withdrawn()::contains) || page.season().format().playsOffTies())
    <p><a href="/competitions/${page.named().id().toString()}/manage#entrants">${v.t("Withdraw an entrant, or bring one back", "참가자의 중도 기권 처리와 취소")}</a></p>
  @endif
</details>
