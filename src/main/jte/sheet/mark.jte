@import dev.scorebook.web.Voice
@import dev.scorebook.web.views.Chalkboard
@param Voice v
@param Chalkboard page
@param int move
@param String text
@param String label
@param String look = ""
@template.parts.mark(v = v, text = text, address = page.disputeAddress(move), label = label, look = page.isUnsent(move) ? look + " dashed" : look)
