@import dev.scorebook.web.AccountPages
@import dev.scorebook.web.Visit
@param Visit v
@param AccountPages.Welcome page
@template.layout(v = v, title = v.t("Welcome", "환영합니다"), body = @`
  <form class="card narrow" method="post" action="/welcome/${page.secret()}">
    <h1>${v.t("Welcome to Scorebook", "Scorebook에 오신 것을 환영합니다")}</h1>
    @if(page.invitation().firstRun())
      <p class="good">${v.t("Moving from another computer?", "다른 컴퓨터에서 옮겨 오시나요?")} <a href="/welcome/${page.secret()}/restore">${v.t("Restore a backup", "백업 복원")}</a></p>
    @endif
    <p>${page.invitation().firstRun() ? v.t("You are the admin. Choose the name that your scores go under, and a password.", "관리자 계정입니다. 기록에 쓸 이름과 비밀번호를 정하세요.")
      : v.t("Choose the password that you will sign in with.", "로그인할 때 쓸 비밀번호를 정하세요.")}</p>
    @template.parts.csrf(v = v)
    <label>${v.t("Name", "이름")} <input name="name" value="${page.name()}" required maxlength="100" readonly="${!page.invitation().firstRun()}" autocomplete="username"></label>
    @template.parts.newPassword(v = v, label = v.t("Password", "비밀번호"))
    @template.parts.keep(v = v, ticked = page.keep())
    @if(page.club() != null)
      <h2>${v.t("Your club or class", "클럽 또는 학급")}</h2>
      @template.parts.club(v = v, club = page.club(), firstRun = true)
      <p class="muted">${v.t("These can be changed later, under Admin.", "나중에 관리 화면에서 바꿀 수 있습니다.")}</p>
    @endif
    @template.parts.alert(v = v, text = page.error())
    <button class="primary large">${v.t("Save and sign in", "저장하고 로그인")}</button>
  </form>
`)
