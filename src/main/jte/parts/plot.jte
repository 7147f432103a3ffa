@import dev.scorebook.web.Plot
@param Plot plot
@param String label
!{var points = plot.points(); var best = points.get(plot.best());}
<div class="plot">
  <svg height="${Plot.HEIGHT + 28}" role="img" aria-label="${label}">
    @for(var mark : plot.scale().marks())
      !{var y = plot.y(mark.doubleValue());}
      <line x2="100%" y1="${y}" y2="${y}"></line><text x="-10" y="${y}" dy="4" text-anchor="end">${mark.stripTrailingZeros().toPlainString()}</text>
    @endfor
    <svg height="${Plot.HEIGHT}" viewBox="0 0 100 ${Plot.HEIGHT}" preserveAspectRatio="none">
      <polygon points="0,${Plot.HEIGHT} ${plot.line()} 100,${Plot.HEIGHT}"></polygon><polyline points="${plot.line()}"></polyline>
    </svg>
    @for(int at = 0; plot.hasDots() && at < points.size(); at++)
      <circle cx="${plot.x(at)}%" cy="${plot.y(points.get(at).value().doubleValue())}" r="3.5"><title>${points.get(at).when()}: ${points.get(at).figure()}</title></circle>
    @endfor
    <circle class="best" cx="${plot.x(plot.best())}%" cy="${plot.y(best.value().doubleValue())}" r="7"><title>${best.when()}</title></circle>
    <text class="value" x="${plot.x(plot.best())}%" y="${plot.y(best.value().doubleValue())}" dy="-12">${best.figure()}</text>
    <text y="${Plot.HEIGHT + 22}">${points.get(0).when()}</text>
    <text x="100%" y="${Plot.HEIGHT + 22}" text-anchor="end">${plot.latest().when()}</text>
  </svg>
</div>
