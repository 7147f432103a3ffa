@import dev.scorebook.web.Visit
@import java.util.UUID
@param Visit v
@param UUID assignment
@param String text
@template.parts.act(v = v, api = "POST /assignments/" + assignment + "/games", then = "/games/{id}", text = text, look = "primary")
