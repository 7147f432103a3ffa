@import dev.scorebook.club.players.Role
@import dev.scorebook.web.AssignmentPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.TypingPage
@param Visit v
@param AssignmentPages.Handout page
!{var assignment = page.assignment(); var table = "/groups/" + page.group().id() + "?kind=typing";}
@template.layout(v = v, title = assignment.title(), body = @`
  <div class="card narrow">
    <h1>${assignment.title()}</h1>
    <p><a href="${table}">${page.group().name()}</a>@if(assignment.due() != null) · ${v.t("due {0}", "기한 {0}", assignment.due())}@endif</p>
    <p>${TypingPage.way(v, assignment.options())}</p>
    @if(page.mine())
      @template.parts.sit(v = v, assignment = assignment.id(), text = v.t("Start", "시작"))
    @elseif(!v.is(Role.REFEREE))
      <p class="confirm">${v.t("This is for the members of that class, and you are signed in as {0}.", "이 학급의 학생만 할 수 있습니다. 지금은 {0} 이름으로 로그인되어 있습니다.", v.name())}</p>
    @endif
    @if(v.is(Role.REFEREE))
      <details><summary>${v.t("Its {0} lines", "과제의 글 ({0}줄)", page.lines().size())}</summary><ol>@for(String line : page.lines())<li>${line}</li>@endfor</ol></details>
      @template.parts.onlyHere(v = v)
      @template.parts.qr(v = v, code = page.code())
      <label>${v.t("Give your pupils this link", "학생들에게 이 링크를 주세요")} <input value="${page.link()}" readonly></label>
      <p class="muted">${v.t("It also waits on each pupil's home page until it is passed.", "통과할 때까지 학생의 첫 화면에도 보입니다.")}</p>
      @template.parts.act(v = v, api = "DELETE /assignments/" + assignment.id(), then = table, text = v.t("Delete", "삭제"),
        confirm = v.t("Delete this assignment? Its games stay.", "이 과제를 삭제할까요? 게임 기록은 남습니다."))
    @endif
  </div>
`)
