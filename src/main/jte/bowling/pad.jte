@import dev.scorebook.game.Scorecard
@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.BowlingPage
@param Visit v
@param Scorecard page
@template.parts.pad(v = v, card = page, example = "X 7/ 9- X -8 8/ -6 X X X81", keys = @`
  <div class="keys five">
    @for(String key : BowlingPage.KEYS)
      !{var name = switch (key) {
        case "X" -> v.t("Strike", "스트라이크");
        case "/" -> v.t("Spare", "스페어");
        case "-" -> v.t("Miss", "0핀");
        case "F" -> v.t("Foul", "파울");
        default -> null;
      };}
      <button type="button" class="${key.equals("X") || key.equals("/") ? "primary double" : null}" data-key="${key}" data-legal-as="${key}" aria-keyshortcuts="${key.equals("-") ? "0" : null}">${key}@if(name != null) <small>${name}</small>@endif</button>
    @endfor
  </div>
`, tools = @`
  <label class="toggle"><input type="checkbox" value="S" data-prefix> ${v.t("Split", "스플릿")}</label>
  @if(page.players().size() > 1)
    <select data-seat aria-label="${v.t("Who is bowling", "투구할 선수")}"><option value="">${v.t("In turn", "순서대로")}</option></select>
  @endif
`)
