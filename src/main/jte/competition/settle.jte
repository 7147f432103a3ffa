@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@param Visit v
@param FixturePage page
!{var fixture = page.fixture(); var named = page.named(); var undone = page.season().downstreamOf(fixture).stream().filter(Fixture::hasBegun).toList();}
<form class="card" data-api="POST ${page.path()}/settle">
  <h2>${v.t("The winner has changed", "승자가 바뀌었습니다")}</h2>
  <p>
    @if(fixture.through() == Fixture.NOBODY)
      ${v.t("The bracket moved nobody on.", "대진표에서는 아무도 올라가지 않았습니다.")}
    @else
      ${v.t("The bracket moved {0} on.", "대진표에서는 {0} 쪽이 올라갔습니다.", named.nameOf(fixture.through()))}
    @endif
    ${fixture.winner() == null ? v.t("The fixture now has no winner.", "지금은 승자가 없습니다.") : v.t("The fixture is now won by {0}.", "지금은 {0} 쪽이 이긴 경기입니다.", named.nameOf(fixture.winner()))}
  </p>
  <p>${v.t("Following the new result would undo these. Their games would stay in history.", "바뀐 결과를 따르면 아래 경기가 취소됩니다. 게임 기록은 남습니다.")}</p>
  <ul id="undone">
    @for(Fixture later : undone)
      !{var other = new FixturePage(named, later);}
      <li>${other.place(v)}: ${other.title(v)} (${v.t(other.words().result())}, ${v.t(later.status().title())})</li>
    @endfor
  </ul>
  @if(page.may(v, rights -> rights.maySettle(fixture)))
    <label>${v.t("Reason", "사유")} <input name="reason" required maxlength="2000"></label>
    @template.parts.alert(v = v)
    <div class="actions">
      <button disabled hidden></button>
      <button name="decision" value="keep">${v.t("Keep the bracket", "대진 유지")}</button>
      <button name="decision" value="replay" class="danger">${v.t("Undo them, and play again", "취소하고 다시 경기")}</button>
    </div>
  @elseif(page.edits(v))
    <p class="muted">${v.t("You played in these games, so another referee or an admin decides.", "본인이 나온 게임이 걸려 있어 다른 심판이나 관리자가 정합니다.")}</p>
  @endif
</form>
