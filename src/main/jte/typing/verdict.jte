@import dev.scorebook.kinds.typing.Verdict
@import dev.scorebook.web.Visit
@param Visit v
@param Verdict verdict
<p class="${verdict.good() ? "good" : "confirm"}">${v.t(verdict.text())}</p>
