@import dev.scorebook.club.season.Award
@import dev.scorebook.club.season.ClubSeason
@import dev.scorebook.club.season.NamedLedger
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param NamedLedger club
@param ClubSeason season
@param boolean onePrize
<ul class="rows awards">
  @for(Award award : season.awards(onePrize))
    <li>
      <div class="row">
        <span class="what"><small>${v.t(award.prize().title())}</small> <b>${Words.names(club.winners(award))}</b></span>
        <b class="medal ${award.prize() == Award.Prize.WINNER ? "new" : ""}">${award.figure()}</b>
      </div>
    </li>
  @endfor
</ul>
<nav class="chips screen-only" aria-label="${v.t("Prizes a person", "중복 수상")}">
  <a class="chip" href="${v.with("onePrize", null)}" aria-current="${onePrize ? null : "true"}">${v.t("The best take all", "중복 수상 허용")}</a>
  <a class="chip" href="${v.with("onePrize", true)}" aria-current="${onePrize ? "true" : null}">${v.t("One prize each", "1인 1상")}</a>
</nav>
