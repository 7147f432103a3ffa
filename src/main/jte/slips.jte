@import dev.scorebook.web.RosterPages
@import dev.scorebook.web.Visit
@param Visit v
@param RosterPages.Slips page
@template.layout(v = v, title = v.t("Sign-in codes", "로그인 코드"), body = @`
  <div data-module="league">
    <h1>${v.t("Sign-in codes: {0}", "{0} 로그인 코드", page.group().name())}</h1>
    <p>${v.t("Each works once, for seven days. Print them now: they are not shown again.", "7일 안에 한 번 쓸 수 있습니다. 다시 볼 수 없으니 지금 인쇄하세요.")}</p>
    <p class="actions"><button type="button" class="primary" data-print>${v.t("Print", "인쇄")}</button><a class="button" href="/groups/${page.group().id().toString()}">${v.t("Done", "완료")}</a></p>
    <div class="tiles">
      @for(RosterPages.Slip slip : page.slips())
        <section class="card slip">
          <h2>${slip.name()}</h2>
          @if(slip.code() == null)
            <p>${v.t("Signs in as before. An admin can make a new invitation.", "전과 같이 로그인합니다. 새 초대는 관리자가 만들 수 있습니다.")}</p>
          @else
            @template.parts.qr(v = v, code = slip.code())
            <a class="small" href="${slip.link()}">${slip.link()}</a>
          @endif
        </section>
      @endfor
    </div>
  </div>
`)
