@import dev.scorebook.web.Visit
@param Visit v
@param String cursor
@if(cursor != null)
  <p><a class="button" href="${v.with("cursor", cursor)}">${v.t("Next page", "다음 쪽")}</a></p>
@endif
