@import dev.scorebook.game.DisputeView
@import dev.scorebook.web.RecordPages
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.List
@param Visit v
@param RecordPages.Queue page
@template.layout(v = v, title = v.t("Disputes", "이의"), body = @`
  <h1>${v.t("Disputes", "이의")}</h1>
  <nav class="tabs" aria-label="${v.t("Status", "상태")}">
    @for(String status : List.of("open", "upheld", "rejected"))
      <a href="/disputes?status=${status}" aria-current="${status.equals(page.status()) ? "page" : null}">${v.t(Words.of(status))}</a>
    @endfor
  </nav>
  @if(page.disputes().items().isEmpty())
    <p class="empty">${v.t("There are none. To dispute a score, open its game and tap the move.", "없습니다. 이의를 내려면 게임을 열고 그 기록을 누르세요.")}</p>
  @else
    <ul class="rows">
      @for(DisputeView dispute : page.disputes().items())
        !{var game = page.games().get(dispute.game());}
        <li>
          <a href="/games/${game.id().toString()}"><b>${v.kind(game.kind())}: ${Words.names(game.players())}</b></a>
          @template.parts.dispute(v = v, dispute = dispute, decides = v.caller() != null && v.signedIn().isImpartial(game.players().stream().map(player -> player.id()).toList()))
        </li>
      @endfor
    </ul>
    @template.parts.more(v = v, cursor = page.disputes().next())
  @endif
`)
