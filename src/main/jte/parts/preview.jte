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
<div hx-swap-oob="innerHTML:#outcome"><strong>${page.error() != null ? v.t("This cannot stand: {0}", "이대로는 고칠 수 없습니다: {0}", page.error()) : page.changes().isEmpty() ? v.t("No result changes.", "결과는 그대로입니다.") : String.join(", ", page.changes())}</strong></div>
<div hx-swap-oob="innerHTML:#effects">@for(String effect : page.effects())<li>${effect}.</li>@endfor</div>
<div hx-swap-oob="innerHTML:#reopening">@if(page.unfinished())<p class="confirm">${page.consequences().get(page.consequences().size() - 1)}. ${v.t("Enter what is missing, or tick the box.", "빠진 기록을 입력하거나 아래에 표시하세요.")}</p>@elseif(page.asksForRest())<p></p>@endif</div>
