@import dev.scorebook.referee.audit.Audits
@import dev.scorebook.web.Visit
@import java.time.Instant
@param Visit v
@param Audits.Entry entry
<div class="entry">
  <div>${entry.what()}</div>
  <span class="muted">${entry.seq()} · ${entry.by().name()} · ${entry.scoresAfter() == null ? entry.at() : v.when(Instant.parse(entry.at()))}</span>
</div>
