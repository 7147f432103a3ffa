@import dev.scorebook.web.Visit
@param Visit v
@param boolean allowed
@if(allowed)
  <form class="share screen-only" method="post" action="/shares">
    @template.parts.csrf(v = v)
    <input type="hidden" name="path" value="${v.address()}">
    <button>@template.parts.icon(name = "share") ${v.t("Share", "공유")}</button>
  </form>
@endif
