@import dev.scorebook.game.GameView
@import dev.scorebook.game.Status
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@param Visit v
@param GameView game
@param String action = null
@param boolean lit = false
!{var playing = game.status() == Status.PLAYING; int sides = game.sides().orElse(game.seats().size());}
<a class="fixture ${lit ? "lit" : ""}" href="/games/${game.id().toString()}">
  <header>
    <span class="label">${v.kind(game.kind())} · ${v.lately(game.playedAt())}</span>
    <span>
      @template.parts.flags(v = v, status = playing ? Status.FINISHED : game.status(), disputed = game.disputed())
      @if(playing)<span class="tag live">${v.t("Live", "진행 중")}</span>@endif
    </span>
  </header>
  @for(int side = 0; side < sides; side++)
    !{var seat = game.seats().get(side); var won = game.winners().contains(side);}
    <p class="side ${sides > 1 && !won && !game.winners().isEmpty() ? "behind" : ""}">
      <span>
        ${Words.side(Words.bySeat(game), side, sides)}
        @template.parts.won(v = v, game = game, seat = side)
        @if(!seat.enteredBy().isEmpty())<span class="muted">(${Words.enteredBy(v, seat.enteredBy())})</span>@endif
      </span>
      @if(playing && seat.result() != seat.score())
        @if(game.results().stream().anyMatch(result -> result > 0))<span class="tag">${seat.result()}</span>@endif
        <b class="score">${seat.score()}</b>
      @else
        <b class="score">${Words.result(game, side)}</b>
      @endif
    </p>
  @endfor
  @if(action != null)<span class="button ${lit ? "primary" : ""}">${action} @template.parts.icon(name = "go")</span>@endif
</a>
