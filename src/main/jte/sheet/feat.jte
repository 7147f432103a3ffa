@param String title
@param String text
<%-- moments.js shows it for a moment, after the move that made it. --%>
<p class="feat" hidden><b>${title}</b> <span>${text}</span></p>
