@import dev.scorebook.web.Visit
@import gg.jte.Content
@param Visit v
@param Content items
<details class="menu screen-only">
  <summary class="button" aria-label="${v.t("More actions", "다른 기능")}">@template.parts.icon(name = "more")</summary>
  <div>${items}</div>
</details>
