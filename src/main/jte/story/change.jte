@import dev.scorebook.web.Story
@param Story.Change change
<p class="rescored"><del>${change.before()}</del> → <ins>${change.after()}</ins></p>
