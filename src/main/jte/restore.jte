@import dev.scorebook.web.RestorePages
@import dev.scorebook.web.Visit
@param Visit v
@param RestorePages.Form page
@template.layout(v = v, title = v.t("Restore a backup", "백업 복원"), body = @`
  @if(page.address() != null)
    <form class="card narrow" method="post" action="${page.address()}" data-module="restore">
      <h1>${v.t("Restore a backup", "백업 복원")}</h1>
      <p>${v.t("Choose the newest file whose name ends in .backup: one that you downloaded from Admin on the old computer, or one from its second folder.",
        "이름이 .backup으로 끝나는 가장 최근 파일을 고르세요. 예전 컴퓨터의 관리 화면에서 내려받거나, 두 번째 백업 폴더에서 찾으면 됩니다.")}</p>
      @if(v.caller() != null)
        <p class="confirm">${v.t("The name, password and settings that you chose here give way to those in the backup.", "여기서 정한 이름, 비밀번호, 설정은 백업에 있는 것으로 바뀝니다.")}</p>
      @endif
      <label>${v.t("The backup", "백업 파일")} <input type="file" required></label>
      @template.parts.alert(v = v, text = page.failure() == null ? null : v.t(page.failure().detail()))
      @if(page.offersToKeepBroken())
        <label class="tick"><input type="checkbox" name="keepBroken"> ${v.t("Restore it all the same, with the games that are broken", "기록이 깨진 게임이 있어도 그대로 복원")}</label>
      @endif
      <div id="working" role="status" hidden>@template.parts.restoring(v = v)</div>
      <div class="actions">
        <button class="primary large">${v.t("Restore", "복원하기")}</button>
        <a class="button large" href="${page.address().replaceFirst("/restore$", "")}">${v.t("Back", "돌아가기")}</a>
      </div>
    </form>
  @else
    <section class="card narrow">
      <h1>${v.t("Restore a backup", "백업 복원")}</h1>
      <p>${v.t("This Scorebook has players or games of its own, and a backup never replaces those. To put them aside and restore one:",
        "이 Scorebook에는 이미 선수나 게임이 있어 백업으로 덮어쓰지 않습니다. 지금 기록을 따로 두고 복원하려면:")}</p>
      <ol>
        <li>${v.t("Note this folder:", "이 폴더의 위치를 적어 둡니다:")} <code>${page.dataFolder().toString()}</code></li>
        <li><a href="/admin/stop">${v.t("Stop Scorebook.", "Scorebook을 끕니다.")}</a></li>
        <li>${v.t("Rename the folder, say to scorebook-old. Everything stays in it, with the automatic backups under “backups”.",
          "폴더 이름을 scorebook-old처럼 바꿉니다. 지금 기록은 그 안에 남고, 자동 백업은 그 안의 backups 폴더에 있습니다.")}</li>
        <li>${v.t("Start Scorebook again, and choose “Restore a backup” on its first page.", "Scorebook을 다시 켜고 첫 화면에서 ‘백업 복원’을 고릅니다.")}</li>
      </ol>
      <p class="muted">${v.t("With a terminal:", "터미널에서는:")} <code>scorebook restore FILE --data NEW_FOLDER</code></p>
    </section>
  @endif
`)
