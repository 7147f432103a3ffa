@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@import dev.scorebook.web.clubs.GroupHead
@param Visit v
@param GroupHead head
<div class="nudge screen-only">
  <h2>${v.t("No nights yet", "아직 경기일이 없습니다")}</h2>
  <p>${v.t("Each day with finished games is a night, whether they are scored live, typed in or imported.", "실시간 기록, 직접 입력, 파일 가져오기 어느 것이든 게임을 마친 날이 경기일이 됩니다.")}</p>
  @if(v.is(Role.REFEREE))
    <div class="actions">
      <a class="button" href="${head.path()}/roster">${v.t("Add members", "회원 추가")}</a>
      <a class="button" href="${head.at("/averages")}">${v.t("Paste old averages", "기존 에버 붙여 넣기")}</a>
      <a class="button" href="/files">${v.t("Import a spreadsheet", "엑셀 파일 가져오기")}</a>
    </div>
  @endif
</div>
