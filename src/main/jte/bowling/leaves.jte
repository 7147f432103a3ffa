@import dev.scorebook.kinds.bowling.Leave
@import dev.scorebook.kinds.bowling.LeaveReport
@import dev.scorebook.web.Visit
@param Visit v
@param LeaveReport page
<h2>${v.t("Commonest leaves", "자주 남는 핀")}</h2>
<ul class="leaves">
  @for(LeaveReport.LeaveCount leave : page.leaves().stream().limit(12).toList())
    <li>@template.bowling.leave(v = v, pins = Leave.read(leave.pins()))<b>${leave.pins()}</b><span>${v.t("made {0} of {1}", "{1}번 중 {0}번 처리", leave.made(), leave.left())}</span></li>
  @endfor
</ul>
