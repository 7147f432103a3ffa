@import dev.scorebook.web.AccountPages
@import dev.scorebook.web.Visit
@param Visit v
@param AccountPages.SignInForm page
@template.layout(v = v, title = v.t("Sign in", "로그인"), body = @`
  <form class="card narrow" method="post" action="/sign-in">
    <h1>${v.t("Sign in", "로그인")}</h1>
    @if(page.followsAShare())
      <p class="confirm">${v.t("That link is no longer shared, or does not open that page.", "공유가 중단되었거나, 그 링크로는 열 수 없는 화면입니다.")}</p>
    @elseif(!page.next().equals("/"))
      <p class="muted">${v.t("Sign in to see that page. You will be taken back to it.", "로그인하면 보려던 화면으로 돌아갑니다.")}</p>
    @endif
    <p class="confirm" data-module="${v.caller() == null ? "signed-out" : null}" hidden>${v.t("This browser holds unsent moves. They are sent once whoever entered them has signed in.",
      "이 브라우저에 보내지 못한 기록이 있습니다. 입력한 사람이 로그인하면 보냅니다.")}</p>
    @template.parts.csrf(v = v)
    <input type="hidden" name="next" value="${page.next()}">
    <label>${v.t("Name", "이름")} <input name="name" value="${page.name()}" required autocomplete="username" autocapitalize="off"></label>
    <label>${v.t("Password", "비밀번호")} <input name="password" type="password" required autocomplete="current-password"></label>
    @template.parts.keep(v = v, ticked = page.keep())
    @template.parts.alert(v = v, text = page.error())
    <button class="primary large">${v.t("Sign in", "로그인")}</button>
    <p class="muted">${v.t("No password, or forgotten it? Ask an admin for an invitation. The first admin uses Scorebook’s window, or the link that the server printed.",
      "비밀번호가 없거나 잊었다면 관리자에게 초대 링크를 받으세요. 첫 관리자는 Scorebook 창의 버튼이나 서버가 보여 준 링크를 씁니다.")}</p>
  </form>
  <form class="card narrow inline" action="/welcome">
    <label class="grow">${v.t("First time? The code on your slip", "처음이라면 받은 코드")} <input name="code" required maxlength="30" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
    <button>${v.t("Use it", "코드 쓰기")}</button>
  </form>
`)
