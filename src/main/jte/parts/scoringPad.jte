@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.Compiled
@param Visit v
@param Scorecard page
!{var kind = Compiled.named(page.rules().kind());}
@template.parts.pad(v = v, card = page, example = kind.example(), scores = true, keys = kind.keys(v), more = @`
  @template.dartboard.bull(v = v, card = page, offered = false)
`)
