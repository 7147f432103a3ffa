@import dev.scorebook.competition.season.Section
@param Section.Item item
@if(item.address() == null)${item.text()}@else<a href="${item.address()}">${item.text()}</a>@endif