@import dev.scorebook.web.Voice
@param Voice v
<div class="tools">
  <div class="segments" role="radiogroup" aria-label="${v.t("Way to enter", "입력 방식")}">
    @template.parts.mode(panel = "count", text = v.t("Count", "핀 수로"), first = true)
    @template.parts.mode(panel = "pins", text = v.t("Pins left", "남은 핀"))
  </div>
</div>
<div class="keys four" data-panel="count">
  @for(int pins = 1; pins <= 9; pins++)
    <button type="button" data-key="${pins}" data-legal-as="${pins}">${pins}</button>
  @endfor
  <button type="button" class="primary tall" data-key="X" data-legal-as="X">X <small>${v.t("Strike", "스트라이크")}</small></button>
  <button type="button" class="minor" data-key="F" data-legal-as="F"><small>${v.t("Foul", "파울")}</small></button>
  <button type="button" class="worded" data-key="-" data-legal-as="-" aria-keyshortcuts="0">– <small>${v.t("Miss", "0핀")}</small></button>
  <label class="option"><input type="checkbox" value="S" data-prefix><span>${v.t("Split", "스플릿")}</span></label>
  <button type="button" class="primary worded" data-key="/" data-legal-as="/">/ <small>${v.t("Spare", "스페어")}</small></button>
</div>
<div class="keys four" data-panel="pins" hidden>
  <div class="deck" role="group" aria-label="${v.t("Pins left standing", "남은 핀")}">
    @for(int pin : new int[] {7, 8, 9, 10, 4, 5, 6, 2, 3, 1})
      <button type="button" data-pin="${pin}" aria-pressed="false" aria-label="${v.t("Pin {0} is standing", "{0}번 핀 남음", pin)}">${pin}</button>
    @endfor
  </div>
  <button type="button" class="primary" data-key="[]" data-whole data-legal-as="-" data-leave><span></span> <small></small></button>
  <button type="button" class="worded" data-key="-" data-whole data-legal-as="-">– <small>${v.t("Miss", "0핀")}</small></button>
  <button type="button" class="minor" data-key="F" data-whole data-legal-as="F"><small>${v.t("Foul", "파울")}</small></button>
</div>
