@import dev.scorebook.web.Plot
@param Plot plot
@param String label
!{var points = plot.points(); var best = points.get(plot.best());}
@template.parts.axes(plot = plot, label = label, marks = @`
  @for(int at = 0; plot.hasDots() && at < points.size(); at++)
    <circle cx="${plot.x(at)}%" cy="${plot.y(points.get(at).value().doubleValue())}" r="3.5"><title>${points.get(at).when()}: ${points.get(at).figure()}</title></circle>
  @endfor
  <circle class="best" cx="${plot.x(plot.best())}%" cy="${plot.y(best.value().doubleValue())}" r="7"><title>${best.when()}</title></circle>
  <text class="value" x="${plot.x(plot.best())}%" y="${plot.y(best.value().doubleValue())}" dy="-12">${best.figure()}</text>
  <text y="${Plot.HEIGHT + 22}">${points.get(0).when()}</text>
  <text x="100%" y="${Plot.HEIGHT + 22}" text-anchor="end">${plot.latest().when()}</text>
`)
