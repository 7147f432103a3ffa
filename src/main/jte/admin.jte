@import dev.scorebook.web.AdminPages
@import dev.scorebook.web.Visit
@import java.time.LocalDate
@import java.util.UUID
@param Visit v
@param AdminPages.Desk page
@template.layout(v = v, slim = true, title = v.t("Admin", "관리"), body = @`
  <h1>${v.t("Admin", "관리")}</h1>
  <ul class="rows people">
    @template.parts.way(href = "/settings", icon = "manage", title = v.t("Club settings", "클럽 설정"), about = v.t("Its name, games and readers", "이름, 종목, 공개 범위"))
    @template.parts.way(href = "/players", icon = "players", title = v.t("Players and invitations", "선수와 초대"), about = v.t("Roles and sign-ins", "역할과 로그인"))
    @template.parts.way(href = "/shares", icon = "share", title = v.t("Shared links", "공유 링크"), about = v.t("What is open to guests", "로그인 없이 볼 수 있는 화면"))
    @template.parts.way(href = "/admin/stop", icon = "pause", title = v.t("Stop Scorebook", "Scorebook 끄기"), about = v.t("When you are done for the day", "오늘 일을 마쳤을 때"))
  </ul>
  @template.network.card(v = v)
  @template.parts.backups(v = v, backups = page.automatic())
  @if(page.automatic().folder() != null)@template.parts.secondFolder(v = v, second = page.second())@endif
  <form class="card" method="post" action="/api/v1/admin/backup">
    <h2>${v.t("A backup to take with you", "가지고 갈 백업")}</h2>
    <p id="last-backup" data-module="refresh">
      @if(page.lastBackup() == null)
        <strong>${v.t("None has been downloaded yet.", "아직 내려받은 적이 없습니다.")}</strong>
      @else
        <strong>${v.t("The last one was made on {0}.", "마지막 백업: {0}", v.when(page.lastBackup()))}</strong>
      @endif
    </p>
    <p>${v.t("One file with every game, player and sign-in. Keep it private.", "모든 게임과 선수, 로그인 정보가 파일 하나에 담깁니다. 남이 보지 못하게 보관하세요.")}</p>
    <p>${v.t("To move to a new computer, start Scorebook there and choose “Restore a backup” on its first page.", "새 컴퓨터로 옮기려면 그 컴퓨터에서 Scorebook을 켜고 첫 화면에서 ‘백업 복원’을 고르세요.")}</p>
    @template.parts.csrf(v = v)
    <div class="actions">
      <button>${v.t("Download a backup", "백업 내려받기")}</button>
      <a class="button" href="/admin/restore">${v.t("Restore a backup", "백업 복원")}</a>
    </div>
  </form>
  <details class="card" open="${!page.brokenGames().isEmpty()}">
    <summary>${v.t("Checks and repairs", "점검과 복구")}</summary>
    <h2>${v.t("Checkpoint", "체크포인트")}</h2>
    <p>${v.t("A few signed lines that stand for all {0} events so far. Give them to someone else to keep: with them, anyone can later tell whether a game was deleted or rewritten.",
      "지금까지의 이벤트 {0}개 전체를 대신하는 서명된 파일입니다. 다른 사람에게 맡겨 두면, 나중에 게임이 지워지거나 다시 쓰였는지 누구나 확인할 수 있습니다.", page.book().size())}</p>
    <p class="muted">${v.t("To check the book against it:", "확인 방법:")} <code>scorebook audit --all --checkpoint FILE</code></p>
    <p><a class="button" href="/api/v1/checkpoint" download="checkpoint-${LocalDate.now(v.zone()).toString()}.json">${v.t("Download a checkpoint", "체크포인트 내려받기")}</a></p>
    <form data-api="POST /admin/rebuild">
      <h2>${v.t("History, stats and boards", "기록, 통계, 순위표")}</h2>
      <p>${page.progress().behind() == 0 ? v.t("They are up to date.", "모두 최신 상태입니다.") : v.t("They have {0} events still to take in.", "아직 반영하지 못한 이벤트가 {0}개 있습니다.", page.progress().behind())}
        ${v.t("They can be worked out again from the events at any time, while games go on.", "게임이 진행되는 중에도 언제든 이벤트로부터 다시 만들 수 있습니다.")}</p>
      @for(UUID game : page.brokenGames())
        <p><a href="/games/${game.toString()}/audit">${v.t("Game {0} cannot be scored, and is left out.", "게임 {0}은(는) 점수를 계산할 수 없어 빠져 있습니다.", game)}</a></p>
      @endfor
      @template.parts.alert(v = v)
      <p><button>${v.t("Rebuild", "다시 만들기")}</button></p>
    </form>
    <p><a href="/api/v1/admin/metrics">${v.t("Metrics", "지표")}</a></p>
  </details>
  <p class="muted">Scorebook ${page.version()}</p>
`)
