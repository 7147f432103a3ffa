@import dev.scorebook.query.records.Milestone
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.time.LocalDate
@import java.util.List
@param Visit v
@param List<Milestone> plates
@param boolean newest = false
<ol class="rows">
  @for(Milestone one : plates)
    <li>
      <a class="row" href="/games/${one.game().toString()}">
        <b class="medal ${newest && one.game().equals(plates.get(0).game()) ? "new" : ""}">
          @if(one.type() == Milestone.Type.FIRST && !one.stat().formula().isBestOf())@template.parts.icon(name = "award")@else${one.value()}@endif
        </b>
        <span class="what">
          <b>${v.t(one.title())}</b>
          <small>
            ${v.day(LocalDate.ofInstant(one.playedAt(), v.zone()))}
            @if(!one.facet().isEmpty())· ${v.t(Words.of(one.facet()))}@endif
            @if(one.before() != null)· ${v.t("was {0}", "이전 {0}", one.before())}@endif
          </small>
        </span>
      </a>
    </li>
  @endfor
</ol>
