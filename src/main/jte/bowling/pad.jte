@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.BowlingPage
@param Visit v
@param Scorecard page
@template.parts.pad(v = v, card = page, example = "X 7/ 9- X -8 8/ -6 X X X81", keys = @`
  <div class="keys five" data-panel="count">
    @for(String key : BowlingPage.KEYS)
      !{var name = switch (key) {
        case "X" -> v.t("Strike", "스트라이크");
        case "/" -> v.t("Spare", "스페어");
        case "-" -> v.t("Miss", "0핀");
        case "F" -> v.t("Foul", "파울");
        default -> null;
      };}
      <button type="button" class="${key.equals("X") || key.equals("/") ? "primary double" : null}" data-key="${key}" data-legal-as="${key}"
        aria-keyshortcuts="${key.equals("-") ? "0" : null}">${key}@if(name != null) <small>${name}</small>@endif</button>
    @endfor
  </div>
  <div class="keys deck" data-panel="pins" data-module="deck" hidden>
    @for(int pin : new int[] {7, 8, 9, 10, 4, 5, 6, 2, 3, 1})
      <button type="button" data-pin="${pin}" aria-pressed="false" aria-label="${v.t("Pin {0} is standing", "{0}번 핀 남음", pin)}">${pin}</button>
    @endfor
    <button type="button" data-key="F" data-whole data-legal-as="F">F <small>${v.t("Foul", "파울")}</small></button>
    <button type="button" data-key="-" data-whole data-legal-as="-">- <small>${v.t("Miss", "0핀")}</small></button>
    <button type="button" class="primary" data-key="[]" data-whole data-legal-as="-" data-leave></button>
  </div>
`, tools = @`
  @template.parts.mode(panel = "count", text = v.t("Count", "핀 수로"), first = true)
  @template.parts.mode(panel = "pins", text = v.t("Pins left", "남은 핀"))
  <label class="toggle counting"><input type="checkbox" value="S" data-prefix> ${v.t("Split", "스플릿")}</label>
  @if(page.players().size() > 1)
    <select data-seat aria-label="${v.t("Who is bowling", "투구할 선수")}"><option value="">${v.t("In turn", "순서대로")}</option></select>
  @endif
`)
