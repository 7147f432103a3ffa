@import dev.scorebook.game.DisputeView
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param DisputeView dispute
@param boolean decides
<div class="entry">
  <div>
    <span class="muted">${dispute.by().name()} · ${v.when(dispute.at())}@if(dispute.move() != null) · ${v.t("move {0}", "{0}번 기록", dispute.move())}@endif</span>
    <span class="tag ${dispute.status().equals("open") ? "disputed" : ""}">${v.t(Words.of(dispute.status()))}</span>
    <blockquote class="said prose">${dispute.reason()}</blockquote>
    @if(dispute.ruling() != null)
      <span class="muted">${v.t("Ruled by {0}", "{0} 판정", dispute.ruling().by().name())} · ${v.when(dispute.ruling().at())}</span>
      <blockquote class="said reply prose">${dispute.ruling().reason()}</blockquote>
    @endif
  </div>
  @if(decides && dispute.status().equals("open"))
    <a class="button primary" href="/games/${dispute.game().toString()}/disputes/${dispute.id().toString()}">${v.t("Decide", "판정하기")}</a>
  @endif
</div>
