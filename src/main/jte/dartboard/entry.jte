@import dev.scorebook.web.Voice
@param Voice v
@param String example
@param boolean button = true
<%-- No keyboard on a phone's screen: it would cover the number pad that fills this in. --%>
<form class="entry-line" id="entry" data-entry>
  <input required inputmode="none" autocomplete="off" spellcheck="false" placeholder="${example}" aria-label="${v.t("Score to enter", "입력할 점수")}">
  @if(button)<button class="primary">${v.t("Enter", "입력")}</button>@endif
</form>
