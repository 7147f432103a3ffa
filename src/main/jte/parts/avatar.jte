@import dev.scorebook.web.Words
@param String name
<span class="avatar" aria-hidden="true" data-initial="${Words.initial(name)}"></span>
