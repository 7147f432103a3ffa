@import dev.scorebook.query.feed.Book
@import dev.scorebook.web.Visit
@import java.time.Instant
@param Visit v
@param Book.TreeHead head
<p class="print-only muted">Scorebook · ${v.when(Instant.now())} · ${v.t("checkpoint", "체크포인트")} <code>${head.printed()}</code></p>
