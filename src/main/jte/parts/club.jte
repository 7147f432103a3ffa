@import dev.scorebook.web.ClubForms
@import dev.scorebook.web.Visit
@param Visit v
@param ClubForms.Form club
@param boolean firstRun = false
<label>${v.t("The club's name", "클럽 이름")} <input name="club" value="${club.name()}" maxlength="100" autocomplete="organization"></label>
<fieldset>
  <legend>${v.t("What it plays", "하는 종목")}</legend>
  <div class="inline">
    @for(String kind : club.kinds())
      <label class="tick"><input type="checkbox" name="kinds" value="${kind}" checked="${club.ticked().contains(kind)}"> ${v.kind(kind)}</label>
    @endfor
  </div>
</fieldset>
@if(club.zones().isEmpty())
  <p class="muted">${v.t("The time zone is {0}, as the server was told when it started.", "시간대는 서버를 시작할 때 지정한 {0}입니다.", club.zone())}</p>
@else
  <label>${v.t("Time zone", "시간대")}
    <select name="zone" data-module="${firstRun && !club.answered() ? "zone" : null}">
      @for(String zone : club.zones())<option value="${zone}" selected="${zone.equals(club.zone())}">${zone}</option>@endfor
    </select>
  </label>
@endif
