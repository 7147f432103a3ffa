@import dev.scorebook.club.players.Role
@import dev.scorebook.web.InvitationPages
@import dev.scorebook.web.Visit
@param Visit v
@param InvitationPages.Managed page
!{var path = "/players/" + page.player().id();}
@template.layout(v = v, title = v.t("Manage {0}", "{0} 관리", page.player().name()), body = @`
  <div class="narrow">
    <h1>${v.t("Manage {0}", "{0} 관리", page.player().name())}</h1>
    @if(v.is(Role.ADMIN))
      <form class="card" method="post" action="${path}/invitation">
        <h2>${v.t("Invitation", "초대")}</h2>
        <p>${v.t("A link and a QR code with which they choose a password. A new one also resets a forgotten password.", "비밀번호를 정할 수 있는 링크와 QR 코드입니다. 비밀번호를 잊었을 때도 새로 만들어 주세요.")}</p>
        @template.parts.csrf(v = v)
        @if(page.invited())<p><a href="${path}/invitation">${v.t("Show the invitation that is open", "아직 쓰지 않은 초대 보기")}</a></p>@endif
        <button class="primary">${v.t("Make an invitation", "초대 만들기")}</button>
      </form>
    @endif
    @if(page.mendable())
      <form class="card" data-api="PATCH ${path}" data-then="/players">
        <h2>${v.is(Role.ADMIN) ? v.t("Name and role", "이름과 역할") : v.t("Rename", "이름 바꾸기")}</h2>
        <label>${v.t("Name", "이름")} <input name="name" value="${page.player().name()}" required maxlength="100"></label>
        @if(v.is(Role.ADMIN))
          @template.parts.role(v = v, chosen = page.player().role())
          <p class="muted">${v.t("Players keep score in their own games. Referees do so in any, edit texts and decide disputes. Admins also manage players.",
            "선수는 자기 게임의 점수를 입력합니다. 심판은 모든 게임을 입력하고 연습 글과 이의를 처리합니다. 관리자는 선수도 관리합니다.")}</p>
        @endif
        @template.parts.alert(v = v)
        <button>${v.t("Save", "저장")}</button>
      </form>
      <form class="card" data-module="merge" data-player="${page.player().id().toString()}" data-name="${page.player().name()}" data-warning="${page.warning(v)}">
        <h2>${v.t("A mistyped name", "잘못 쓴 이름")}</h2>
        @if(page.signsIn())<p class="confirm">${page.warning(v)}</p>@endif
        <label>${v.t("Count these games as those of", "이 선수의 게임을 합칠 선수")} <input name="into" required list="names" data-names autocomplete="off"></label>
        <datalist id="names"></datalist>
        @template.parts.alert(v = v)
        <button>${v.t("Merge", "합치기")}</button>
        <div data-twins></div>
      </form>
    @else
      <p class="card">${v.t("This player has a role, or has had a password or a token. Only an admin can rename or merge them.", "역할이 있거나 로그인 정보가 있었던 선수입니다. 관리자만 이름을 바꾸거나 합칠 수 있습니다.")}</p>
    @endif
    @if(v.is(Role.ADMIN))
      <section class="card">
        <h2>${v.t("Access", "접근 권한")}</h2>
        @template.parts.act(v = v, api = "DELETE " + path + "/tokens", then = "/players", text = v.t("Sign out everywhere", "모든 기기에서 로그아웃"), look = null,
          confirm = v.t("Sign them out everywhere, and revoke their API tokens?", "모든 기기에서 로그아웃하고 API 토큰을 폐기할까요?"))
        @template.parts.act(v = v, api = "DELETE " + path, then = "/players", text = v.t("Erase this player", "선수 삭제"),
          confirm = v.t("Erase this name and its sign-ins, for good? The games stay.", "이름과 로그인 정보를 영구히 삭제할까요? 게임은 남습니다."))
      </section>
    @endif
  </div>
`)
