@import dev.scorebook.web.Visit
@param Visit v
!{int unread = v.unread().getAsInt();}
@if(unread > 0)
  <a class="unread-count" id="unread" href="/inbox" aria-label="${v.t("Inbox: {0} new", "새 알림 {0}개", unread)}">@template.parts.icon(name = "comment")<b>${unread}</b></a>
@endif
