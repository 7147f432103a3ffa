@import dev.scorebook.web.Voice
@param Voice v
<div class="tools">
  <div class="segments" role="radiogroup" aria-label="${v.t("Area", "영역")}">
    @template.parts.modifier(name = "area", value = "S", text = v.t("Single", "싱글"), suffix = true, usual = true)
    @template.parts.modifier(name = "area", value = "D", text = v.t("Double", "더블"), suffix = true)
    @template.parts.modifier(name = "area", value = "T", text = v.t("Triple", "트리플"), suffix = true)
  </div>
  @template.dartboard.entry(v = v, example = "1S 2D* 3T", button = false)
</div>
<div class="keys four">
  <div class="segments" role="radiogroup" aria-label="${v.t("Prize", "상")}">
    @template.parts.modifier(name = "prize", value = "", text = v.t("No prize", "상 없음"), suffix = true, usual = true)
    @template.parts.modifier(name = "prize", value = "*", text = v.t("Star *", "스타상 *"), suffix = true)
    @template.parts.modifier(name = "prize", value = "#", text = v.t("Miss #", "아차상 #"), suffix = true)
  </div>
  @for(int number = 0; number <= 10; number++)
    <button type="button" class="${number == 10 ? "double" : null}" data-key="${number}" data-legal-as="${number}S">${number}</button>
  @endfor
</div>
