@import dev.scorebook.web.Voice
@param Voice v
@param String text
@param String address
@param String label
@param String look = ""
@if(address == null)
  <span class="mark ${look}">${text}</span>
@else
  <a class="mark ${look}" href="${address}" aria-label="${v.t("{0}: {1}. Dispute it", "{0}: {1}. 이의 제기", label, text)}">${text}</a>
@endif
