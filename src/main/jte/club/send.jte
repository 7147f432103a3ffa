@import dev.scorebook.web.Visit
@param Visit v
@param String table
!{var export = "/api/v1/exports" + table + "&lang=" + v.language().tag();}
<div data-module="league">
  <p class="actions">
    <button type="button" data-copy="${export}&format=text">${v.t("Copy for a chat", "채팅용으로 복사")}</button>
    <button type="button" data-print>${v.t("Print", "인쇄")}</button>
    <a class="button" href="${export}&format=xlsx">${v.t("Download for Excel", "엑셀로 내려받기")}</a>
  </p>
  <label class="screen-only" id="copied" hidden><span role="status"></span> <textarea readonly rows="8"></textarea></label>
</div>
