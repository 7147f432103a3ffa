@import dev.scorebook.rules.Language
@import dev.scorebook.rules.Library
@import dev.scorebook.web.Visit
@param Visit v
@param Language page
<div class="inline">
  @template.parts.choice(v = v, name = "options.mode", label = "mode", values = Library.MODES, chosen = "word")
  @template.parts.choice(v = v, name = "options.language", label = "language", values = Library.LANGUAGES, chosen = page.tag())
</div>
@template.typing.ways(v = v, personal = true)
