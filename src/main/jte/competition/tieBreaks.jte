@import dev.scorebook.competition.season.TieBreak
@import dev.scorebook.web.Visit
@param Visit v
@param boolean byTotals
!{var offered = TieBreak.offered(byTotals); var usual = TieBreak.usual(byTotals);}
<div class="inline" data-tie-breaks>
  <input type="hidden" name="rules.tieBreaks" value="null" data-json>
  @for(int turn = 0; turn < offered.size(); turn++)
    <label class="grow">${turn == 0 ? v.t("Level on points: split by", "승점이 같으면") : v.t("Then by", "그다음")}
      <select id="tie-break-${turn}">
        <option value="">${v.t("nothing", "없음")}</option>
        @for(TieBreak one : offered)<option value="${one.id()}" selected="${usual.indexOf(one.id()) == turn}">${v.t(one.title())}</option>@endfor
      </select>
    </label>
  @endfor
</div>
