@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.MatchCard
@param Visit v
@param MatchCard card
!{var page = card.page(); var sides = card.fixture().sides();}
!{var question = page.edits(v) ? v.t("Save these results?", "이 결과를 저장할까요?") : v.t("Save these results? After two minutes only a referee can change them.", "이 결과를 저장할까요? 2분이 지나면 심판만 고칠 수 있습니다.");}
<details class="card" id="paper" open="${card.isAlone()}">
  <summary>${card.isAlone() ? v.t("Type in the result", "결과 입력") : v.t("Type in the paper card", "기록지 보고 입력")}</summary>
  <form data-paper="${page.path()}/games" data-question="${question}" autocomplete="off">
    <p class="muted">${v.t("The legs that each side won. A match left empty stays open.", "양쪽이 이긴 레그 수를 적으세요. 비워 둔 매치는 나중에 입력할 수 있습니다.")}</p>
    @for(MatchCard.Row row : card.onPaper())
      !{int sets = row.match().rules().mostSets(row.match().options()); var length = card.lengthOption(row);}
      <fieldset data-slot="${row.slot()}" data-game="${row.game() == null ? null : row.game().game().toString()}">
        <legend class="muted">${card.describe(row)}</legend>
        <div class="picks-of">
          @for(int index = 0; index < 2; index++)
            !{var side = sides.get(index); var players = card.players(side, row);}
            <div>
              @for(int place = 0; place < players.size(); place++)
                !{var name = "players." + (2 * place + index);}
                @if(card.chooses(side) && row.game() == null)
                  @template.competition.pick(card = card, side = side, name = name, draft = "paper " + row.slot() + " " + name, chosen = players.get(place),
                    label = v.t("Who played match {0} for {1}, player {2}", "{0}번째 매치에 나온 {1}의 {2}번째 선수", row.slot(), page.nameOf(side, v), place + 1))
                @else
                  <div><input type="hidden" name="${name}" value="${players.get(place)}">${players.get(place)}</div>
                @endif
              @endfor
            </div>
          @endfor
        </div>
        @for(int set = 1; set <= sets; set++)
          !{var which = sets == 1 ? v.t("match {0}", "{0}번째 매치", row.slot()) : v.t("match {0}, set {1}", "{0}번째 매치 {1}세트", row.slot(), set);}
          <div class="leg-boxes" data-legs>
            @for(int index = 0; index < 2; index++)
              @if(index == 1)<span class="muted">${sets == 1 ? v.t("legs", "레그") : v.t("set {0}", "{0}세트", set)}</span>@endif
              <input inputmode="numeric" pattern=" *[0-9]* *" maxlength="2" data-draft="legs ${row.slot()} ${set} ${index}"
                aria-label="${v.t("Legs of {0} in {1}", "{1}에서 {0}의 레그", page.nameOf(sides.get(index), v), which)}">
            @endfor
          </div>
        @endfor
        @if(length.isPresent())<label class="figure">${v.t("Legs to win", "선승 레그")} <input data-option="${length.get()}" type="number" min="1" max="99"></label>@endif
        @template.parts.alert(v = v)
      </fieldset>
    @endfor
    <button class="primary">${v.t("Save the results", "결과 저장")}</button>
  </form>
</details>
