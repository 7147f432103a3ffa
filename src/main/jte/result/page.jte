@import dev.scorebook.web.Result
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.time.LocalDate
@param Visit v
@param Result page
!{var game = page.game(); var told = page.highlights(); var sides = page.sides(); var compared = page.comparisons(); var legs = page.legs(); var path = "/games/" + game.id();}
!{var chief = compared.isEmpty() || game.sides().isPresent() ? null : compared.get(0);}
<div class="hero ${told.art()}-art">
  <div class="headline">
    <p class="ribbon">${v.t(told.cry())}</p>
    <h2>@for(String word : v.t(page.headline()).split(" "))<span class="${word.contains("–") ? "unbroken" : null}">${word}</span> @endfor</h2>
    @if(game.disputed())<p class="label">${v.t("Under dispute", "이의 제기 중")}</p>@endif
    <p class="label">${told.format() == null ? v.kind(game.kind()) : v.t(told.format())} · ${v.day(LocalDate.ofInstant(game.playedAt(), v.zone()))}</p>
  </div>
  <ol class="final ${sides.size() > 2 ? "many" : ""}">
    @for(var side : sides)
      !{var alone = sides.size() == 1; var byChief = alone && chief != null && !page.isOnPoints();}
      <li class="panel ${side.won() || alone ? "lit" : ""}">
        <p>
          <strong>${side.name()}</strong>
          <small>
            @if(side.won())${Words.isTie(game) ? v.t("Tie", "공동 1위") : v.t("Winner", "승리")}${chief == null ? "" : " ·"}@endif
            @if(chief != null)${v.t(chief.stat().title())} ${byChief ? "" : chief.figure(side.seat())}@endif
          </small>
        </p>
        <b>${byChief ? chief.figure(0) : String.valueOf(side.figure())}</b>
      </li>
    @endfor
  </ol>
  @if(!told.feats().isEmpty())<p class="feats">@for(var feat : told.feats())<span class="tag">${v.t(feat)}</span> @endfor</p>@endif
  @if(!page.honours().isEmpty())
    <ul class="honours">@for(var honour : page.honours())<li>@template.parts.icon(name = "award")<span>${v.t(honour)}</span></li>@endfor</ul>
  @endif
  <div class="actions">
    @template.parts.picture(v = v)
    <a class="button" href="${path}/replay">@template.parts.icon(name = "play") ${v.t("Replay", "다시 보기")}</a>
  </div>
</div>
<div class="after-match">
  @if(!compared.isEmpty())@template.result.compared(v = v, names = Words.bySeat(game), compared = compared)@endif
  @if(!legs.isEmpty())
    <section>
      <div class="head"><h2>${v.t("Leg by leg", "레그별 결과")}</h2></div>
      <ol class="rows">
        @for(var leg : legs)
          <li>
            <a class="row" href="${path}/replay?at=${leg.move()}">
              <b class="medal ${leg.equals(legs.get(legs.size() - 1)) ? "new" : ""}">${leg.standing()}</b>
              <span class="what"><b>${leg.winner()}</b>@if(leg.how() != null)<small>${v.t(leg.how())}</small>@endif</span>
              @template.parts.icon(name = "forward")
            </a>
          </li>
        @endfor
      </ol>
    </section>
  @endif
</div>
