@import dev.scorebook.web.Visit
@import dev.scorebook.web.pictures.PictureAddress
@param Visit v
@param String address = null
!{var picture = address != null ? address : PictureAddress.of(v.address(), v.language()).orElse(null);}
@if(picture != null)
  <a class="button screen-only" data-module="picture" href="${picture}">@template.parts.icon(name = "image") ${v.t("Send to a chat", "채팅방에 보내기")}</a>
@endif
