@import dev.scorebook.web.InvitationPages
@import dev.scorebook.web.Visit
@param Visit v
@param InvitationPages.Slips page
!{var path = "/groups/" + page.group().id(); var without = page.slips().stream().filter(slip -> slip.code() == null).toList();}
@template.layout(v = v, title = v.t("Sign-in codes", "로그인 코드"), body = @`
  <div data-module="league">
    <h1>${v.t("Sign-in codes: {0}", "{0} 로그인 코드", page.group().name())}</h1>
    <p>${v.t("Each works once, for seven days. Members who have a password sign in as before, and only an admin can invite them again.",
      "7일 안에 한 번 쓸 수 있습니다. 비밀번호가 있는 회원은 전과 같이 로그인하며, 다시 초대하는 것은 관리자만 할 수 있습니다.")}</p>
    <div class="screen-only">
      @template.parts.onlyHere(v = v)
      @if(page.slips().isEmpty())<p class="empty">${v.t("No member needs a code.", "코드가 필요한 회원이 없습니다.")}</p>@endif
      @if(!without.isEmpty())
        <form class="card" method="post" action="${path}/codes">
          @template.parts.csrf(v = v)
          <p>${v.t("These have no code that works:", "쓸 수 있는 코드가 없는 회원:")} ${String.join(", ", without.stream().map(slip -> slip.player().name()).toList())}</p>
          @for(var slip : without)<input type="hidden" name="player" value="${slip.player().id().toString()}">@endfor
          <button class="primary">${v.t("Make codes for them", "이 회원들의 코드 만들기")}</button>
        </form>
      @endif
      <p class="actions">
        @if(without.size() < page.slips().size())<button type="button" class="primary" data-print>${v.t("Print", "인쇄")}</button>@endif
        <a class="button" href="${path}">${v.t("Done", "완료")}</a>
      </p>
    </div>
    <div class="tiles">
      @for(InvitationPages.Slip slip : page.slips())
        @if(slip.code() != null)
          <section class="card slip">
            <h2>${slip.player().name()}</h2>
            @template.parts.qr(v = v, code = slip.code())
            <p><b>${slip.link().substring(slip.link().lastIndexOf("/") + 1)}</b></p>
            <a class="small" href="${slip.link()}">${slip.link()}</a>
            <form class="screen-only" method="post" action="${path}/codes">
              @template.parts.csrf(v = v)
              <button name="player" value="${slip.player().id().toString()}">${v.t("Replace this code", "이 코드를 새것으로 바꾸기")}</button>
            </form>
          </section>
        @endif
      @endfor
    </div>
  </div>
`)
