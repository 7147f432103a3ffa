@import dev.scorebook.web.AccountPages
@import dev.scorebook.web.Visit
@param Visit v
@param AccountPages.PasswordForm page
@template.layout(v = v, title = v.t("Change my password", "내 비밀번호 바꾸기"), body = @`
  <form class="card narrow" method="post" action="/password">
    <h1>${v.t("Change my password", "내 비밀번호 바꾸기")}</h1>
    @if(page.changed())<p class="good" role="status">${v.t("It is changed, and your other browsers are signed out.", "비밀번호를 바꿨습니다. 다른 브라우저에서는 로그아웃되었습니다.")}</p>@endif
    @template.parts.csrf(v = v)
    <%-- For password managers, which file a password under a name. --%>
    <input value="${v.name()}" autocomplete="username" hidden>
    <label>${v.t("Current password", "현재 비밀번호")} <input name="current" type="password" required autocomplete="current-password"></label>
    @template.parts.newPassword(v = v, label = v.t("New password", "새 비밀번호"))
    @template.parts.alert(v = v, text = page.error())
    <button class="primary">${v.t("Change it", "바꾸기")}</button>
    <p class="muted">${v.t("Forgotten it? Ask an admin for an invitation.", "잊었다면 관리자에게 초대 링크를 받으세요.")}</p>
  </form>
`)
