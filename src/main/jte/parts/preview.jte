@import dev.scorebook.web.DisputePages
@import dev.scorebook.web.Visit
@param Visit v
@param DisputePages.Preview page
@template.parts.alert(v = v, text = page.error())
@for(String name : page.newPlayers())
  <p class="confirm">${v.t("Nobody is called “{0}” yet. Upholding this makes a new player.", "“{0}” 선수는 아직 없습니다. 인정하면 새 선수로 등록됩니다.", name)}</p>
@endfor
@for(String consequence : page.consequences())
  <p class="confirm">${consequence}.</p>
@endfor
${page.after()}
<%-- On a phone the sheets are screens above the form, so the gist is repeated beside its buttons. --%>
<div hx-swap-oob="innerHTML:#outcome"><strong>${page.gist(v)}</strong></div>
<div hx-swap-oob="innerHTML:#effects">@for(String effect : page.effects())<li>${effect}.</li>@endfor</div>
!{var missing = v.t("Enter what is missing, or tick the box.", "빠진 기록을 입력하거나 아래에 표시하세요."); var all = page.consequences();}
<div hx-swap-oob="innerHTML:#reopening">@if(page.unfinished())<p class="confirm">${all.get(all.size() - 1)}. ${missing}</p>@elseif(page.asksForRest())<p></p>@endif</div>
