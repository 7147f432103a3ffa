@import dev.scorebook.web.Plot
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.Pace
@param Visit v
@param Pace pace
!{var plot = pace.plot(); var all = pace.stretches(); var slips = all.stream().mapToInt(Pace.Stretch::slips).sum();}
!{var told = v.t("From {0} to {1} keys a minute. Slips: {2}", "{0}타/분에서 {1}타/분까지, 오타 {2}번", plot.points().get(0).figure(), plot.latest().figure(), slips);}
<figure class="pace">
  <figcaption class="plot-key">
    <span>${v.t("Speed so far", "평균 속도")}</span><span class="raw">${v.t("At the time", "순간 속도")}</span><span class="slips">${v.t("Slips", "오타")}</span>
  </figcaption>
  @template.parts.axes(plot = plot, label = told, drawn = @`
    <polyline class="raw" points="${pace.raw()}"></polyline>
  `, marks = @`
    @for(int at = 0; at < all.size(); at++)
      !{var one = all.get(at); var seconds = one.endMs() < 2000 ? String.valueOf(one.endMs() / 100 / 10.0) : String.valueOf(one.endMs() / 1000);}
      @for(int slip = 0; slip < Math.min(one.slips(), 8); slip++)<text class="slips" x="${plot.x(at)}%" y="${Plot.HEIGHT - 4 - 11 * slip}">×</text>@endfor
      @if(pace.isTimed(at))<text x="${plot.x(at)}%" y="${Plot.HEIGHT + 22}" text-anchor="middle">${v.t("{0} s", "{0}초", seconds)}</text>@endif
    @endfor
  `)
</figure>
