@import dev.scorebook.web.Voice
@param Voice v
@param int marks
@if(marks > 0)
  <svg viewBox="-12 -12 24 24" role="img" aria-label="${marks == 3 ? v.t("closed", "닫힘") : v.t(marks == 1 ? "1 mark" : "{0} marks", "마크 {0}개", marks)}">
    <path d="M-7 7L7-7${marks > 1 ? "M-7-7L7 7" : ""}"></path>
    @if(marks == 3)<circle r="10"></circle>@endif
  </svg>
@endif
