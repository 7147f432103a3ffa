@import dev.scorebook.web.views.Chalkboard
@param Chalkboard page
@param String title
@if(page.isJustWon())@template.sheet.feat(title = title, text = String.join(" & ", page.winners().stream().map(page::name).toList()))@endif
