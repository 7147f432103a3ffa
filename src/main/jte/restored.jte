@import dev.scorebook.web.RestorePages
@import dev.scorebook.web.Visit
@param Visit v
@param RestorePages.Outcome page
!{var job = page.job();}
@template.layout(v = v, title = v.t("Restore a backup", "백업 복원"), body = @`
  <section class="card narrow">
    @if(job == null)
      <h1>${v.t("Scorebook has been started again", "Scorebook이 다시 시작되었습니다")}</h1>
      <p>${v.t("A backup is restored whole or not at all. If Scorebook opened its welcome page when it started, restore it again from there. If not, your club is here.",
        "백업은 전부 복원되거나 전혀 복원되지 않습니다. 다시 켤 때 환영 화면이 열렸다면 그곳에서 한 번 더 복원하세요. 아니라면 로그인하면 됩니다.")}</p>
      <a class="button primary large" href="${page.next()}">${v.t("Sign in", "로그인")}</a>
    @elseif(job.restored() == null)
      <h1>${v.t("Restore a backup", "백업 복원")}</h1>
      <div id="under-way" role="status" data-module="restore">@template.parts.restoring(v = v)</div>
    @else
      <h1>${v.t("Your club is back", "복원을 마쳤습니다")}</h1>
      <p>${v.t("Everything is as it was on {0}.", "{0} 당시의 기록이 모두 돌아왔습니다.", v.when(job.contents().madeAt()))}</p>
      <dl class="figures">
        <div><dt>${v.t("Games", "게임")}</dt><dd>${job.restored().games()}</dd></div>
        <div><dt>${v.t("Players", "선수")}</dt><dd>${job.contents().players()}</dd></div>
      </dl>
      @if(!job.restored().brokenGames().isEmpty())
        <p class="confirm">${v.t("Games whose records are broken: {0}.", "기록이 깨진 게임: {0}개.", job.restored().brokenGames().size())}</p>
      @endif
      <p>
        @if(page.next().equals("/sign-in"))${v.t("Everyone’s name and password are as before.", "이름과 비밀번호는 모두 예전 그대로입니다.")}@endif
        ${v.t("Phones and a second folder for backups are set up on each computer, under Admin.", "휴대폰 연결과 두 번째 백업 폴더는 관리 화면에서 다시 설정하세요.")}
      </p>
      <a class="button primary large" href="${page.next()}">${page.next().equals("/sign-in") ? v.t("Sign in", "로그인") : v.t("Choose the admin’s password", "관리자 비밀번호 정하기")}</a>
    @endif
  </section>
`)
