@param String href
@param String icon
@param String title
@param String about
<li>
  <a class="row" href="${href}">
    <span class="badge">@template.parts.icon(name = icon)</span>
    <span class="what"><b>${title}</b> <small>${about}</small></span>
    @template.parts.icon(name = "forward")
  </a>
</li>
