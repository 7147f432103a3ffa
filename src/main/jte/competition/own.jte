@import dev.scorebook.competition.season.Fixture
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.FixturePage
@import java.time.LocalDate
@import java.util.List
@param Visit v
@param List<FixturePage> fixtures
@param boolean withCompetition = false
@if(!fixtures.isEmpty())
  <section class="screen-only" id="own">
    <h2>${v.t("Your next fixture", "나의 다음 경기")}</h2>
    <ul class="rows">
      @for(FixturePage one : fixtures)
        !{var date = one.date(); var today = LocalDate.now(v.zone());}
        <li>
          <a href="${one.path()}">
            <b>${one.title(v)}</b>
            @if(one.fixture().status() == Fixture.Progress.PLAYING)
              <span class="tag playing">${v.t("playing", "진행 중")}</span>
            @elseif(date.equals(today))
              <span class="tag playing">${v.t("today", "오늘")}</span>
            @elseif(date.isBefore(today))
              <span class="tag">${v.t("no result yet", "결과 미입력")}</span>
            @endif
            <div class="muted">${withCompetition ? one.named().name() + " · " : ""}${one.place(v)} · ${date.toString()}</div>
          </a>
        </li>
      @endfor
    </ul>
  </section>
@endif
