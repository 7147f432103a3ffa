@import dev.scorebook.web.Plot
@import gg.jte.Content
@param Plot plot
@param String label
@param Content marks
@param Content drawn = null
<%-- What is drawn under the plot's line is stretched to its width, and the marks over it keep their shape. --%>
<div class="plot">
  <svg height="${Plot.HEIGHT + 28}" role="img" aria-label="${label}">
    @for(var mark : plot.scale().marks())
      !{var y = plot.y(mark.doubleValue());}
      <line x2="100%" y1="${y}" y2="${y}"></line><text x="-10" y="${y}" dy="4" text-anchor="end">${mark.stripTrailingZeros().toPlainString()}</text>
    @endfor
    <svg height="${Plot.HEIGHT}" viewBox="0 0 100 ${Plot.HEIGHT}" preserveAspectRatio="none">
      <polygon points="0,${Plot.HEIGHT} ${plot.line()} 100,${Plot.HEIGHT}"></polygon>${drawn}<polyline points="${plot.line()}"></polyline>
    </svg>
    ${marks}
  </svg>
</div>
