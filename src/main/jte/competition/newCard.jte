@import dev.scorebook.rules.Rules
@import dev.scorebook.store.Json
@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.OrganiserPages
@import dev.scorebook.web.competitions.Presets
@param Visit v
@param OrganiserPages.Form page
<div class="card-editor" data-module="card-editor" data-kind="${page.kind().kind()}">
  <input type="hidden" name="rules.card" value="null" data-json>
  <label>${v.t("Card", "경기 구성")}
    <select data-presets>
      @for(Presets.Card card : page.cards())<option value="${Json.write(card.matches())}">${v.t(card.title())}</option>@endfor
      <option value="" disabled>${v.t("Your own", "직접 구성")}</option>
    </select>
  </label>
  <details>
    <summary>${v.t("Change the matches", "매치 고치기")} (<span data-matches></span>)</summary>
    <ol></ol>
    <p><button type="button" data-more>${v.t("Add a match", "매치 추가")}</button></p>
  </details>
  <template>
    <li>
      <fieldset>
        <legend></legend>
        <div class="moves">
          <button type="button" class="quiet" data-up aria-label="${v.t("Move up", "위로")}">↑</button>
          <button type="button" class="quiet" data-down aria-label="${v.t("Move down", "아래로")}">↓</button>
          <button type="button" class="quiet" data-remove aria-label="${v.t("Remove", "빼기")}">✕</button>
        </div>
        <div class="fields">
          <label>${v.t("Game", "종목")}
            <select data-kind>
              @for(Rules kind : page.kindsOnACard())<option value="${kind.kind()}" data-starts="${kind.optionNames().contains("start") ? "yes" : null}">${v.t(kind.title())}</option>@endfor
            </select>
          </label>
          <label>${v.t("A side", "인원")}
            <select data-players>
              <option value="1">${v.t("Singles", "싱글")}</option><option value="2">${v.t("Doubles", "더블")}</option>
              <option value="3">${v.t("Trebles", "트리오")}</option><option value="4">${v.t("Fours", "4인")}</option>
            </select>
          </label>
          <label>${v.t("From", "시작")} <input type="number" min="2" max="1001" data-start></label>
          <label>${v.t("Length", "승부")}
            <select data-length>
              <option value=""></option>
              <option value="legs">${v.t("First to", "선승")}</option>
              <option value="bestOf">${v.t("Best of", "총 레그")}</option>
              <option value="playAll">${v.t("Play all", "모두 진행")}</option>
            </select>
          </label>
          <label>${v.t("Legs", "레그")} <input type="number" min="1" max="99" required data-legs></label>
        </div>
      </fieldset>
    </li>
  </template>
</div>
<div class="inline">
  @template.competition.number(label = v.t("Points a match", "매치당 승점"), name = "points.match", value = 1)
  @template.competition.number(label = v.t("For winning the fixture", "경기 승리 승점"), name = "points.win", value = 0)
  @template.competition.number(label = v.t("For drawing it", "무승부 승점"), name = "points.draw", value = 0)
</div>
