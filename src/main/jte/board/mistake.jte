@import dev.scorebook.query.formulas.Mistake
@import dev.scorebook.web.Html
@import dev.scorebook.web.Visit
@param Visit v
@param String id
@param Mistake mistake
<div id="${id}" aria-live="polite">
  @if(mistake != null)
    <p class="mistake">
      <code>${mistake.before()}<mark>${mistake.word().isEmpty() ? "…" : mistake.word()}</mark>${mistake.after()}</code>
      ${Html.sentence(v.t(mistake.detail()))}
    </p>
  @endif
</div>
