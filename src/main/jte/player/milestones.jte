@import dev.scorebook.query.records.Milestone
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<Milestone> plates
!{int shown = Math.min(4, plates.size());}
@if(shown > 0)
  <section id="milestones">
    <div class="head"><h2>${v.t("Milestones", "발자취")}</h2></div>
    @template.player.plates(v = v, plates = plates.subList(0, shown), newest = true)
    @if(shown < plates.size())
      <details class="narrowing">
        <summary>${v.t("{0} earlier", "이전 {0}개", plates.size() - shown)}</summary>
        @template.player.plates(v = v, plates = plates.subList(shown, plates.size()))
      </details>
    @endif
  </section>
@endif
