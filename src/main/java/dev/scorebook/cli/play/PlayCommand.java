package dev.scorebook.cli.play;

import dev.scorebook.api.Ids;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.club.players.Name;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.DataFolder;
import dev.scorebook.teaching.Assignment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Practise typing, or keep score move by move. Ctrl-C keeps what was played.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook play --lang ko",
            "  scorebook play --lang ko --language en",
            "  scorebook play bowling --player Mina --player Joon",
            "  scorebook play x01 -o legs=3 --player Mina --player Joon",
            "  scorebook play --resume GAME_ID"
        })
public final class PlayCommand extends StoreAction {
    private static final String LAST_PLAYER_FILE = "last-player";

    @Parameters(
            arity = "0..1",
            paramLabel = "KIND",
            description = "bowling, darts, x01 or cricket. Without it, the typing menus open.")
    @Nullable
    String kind;

    @Option(names = "--player", paramLabel = "NAME", description = "One for each seat (default: ask).")
    List<String> players = new ArrayList<>();

    @Option(names = "--resume", paramLabel = "GAME", description = "Take up an unfinished game.")
    @Nullable
    String resume;

    @Option(
            names = "--assignment",
            paramLabel = "ID",
            description = "Play a class's assignment, as the pupil whose --token is given.")
    @Nullable
    String assignment;

    @Option(
            names = "--language",
            paramLabel = "ko|en",
            description = "The language to type in the menus' games (default: that of the menus).")
    @Nullable
    Language texts;

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            description = "An option of the kind.")
    Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--group", paramLabel = "GROUP", description = "The league or class that new games belong to.")
    @Nullable
    String group;

    @Override
    protected void check(Output out) {
        if (out.json()) {
            throw Refusal.badRequest("play is for people, and has no --json", "play는 사람이 쓰는 명령이라 --json이 없습니다");
        }
        if (resume != null && (kind != null || !players.isEmpty() || !options.isEmpty())) {
            throw Refusal.badRequest(
                    "--resume takes the kind, players and options from the game", "--resume은 종목, 선수, 옵션을 그 게임에서 가져옵니다");
        }
        if (assignment != null && (resume != null || kind != null || !players.isEmpty())) {
            throw Refusal.badRequest(
                    "--assignment takes the game from the class, and the player from the token",
                    "--assignment는 게임을 과제에서, 선수를 토큰에서 가져옵니다");
        }
        if (kind == null && (players.size() > 1 || !options.isEmpty())) {
            throw Refusal.badRequest(
                    "several players and options need a kind, as in: play bowling",
                    "여러 선수나 옵션을 쓰려면 play bowling처럼 종목을 적으세요");
        }
        players.forEach(Name::of);
        if (kind != null) {
            Table.of(kind, options, Math.max(1, players.size()));
        }
    }

    @Override
    protected int run(Client client, Output out) {
        try (Screen screen = new Screen(out)) {
            Sitting sitting = new Sitting(screen, client, store.flags(), client.groupId(group));
            if (resume != null) {
                sitting.play(unfinished(sitting.game(resume)));
                return 0;
            }
            if (assignment != null) {
                sitting.play(client.post(
                        "/assignments/" + Ids.of(Assignment.NOUN, assignment) + "/games", null, GameView.class));
                return 0;
            }
            List<String> seated = players.isEmpty() ? List.of(askWho(screen)) : players;
            if (kind != null) {
                sitting.play(sitting.start(kind, seated, options));
            } else {
                new Menus(
                                sitting,
                                seated.get(0),
                                Objects.requireNonNullElse(texts, out.language())
                                        .tag())
                        .run();
            }
            return 0;
        } catch (Screen.Left left) {
            return 0;
        }
    }

    private static GameView unfinished(GameView game) {
        if (game.status() != Status.PLAYING) {
            throw Refusal.Code.GAME_OVER.because(
                    "the game is over ({0})", "이미 끝난 게임입니다 ({0})", game.status().title());
        }
        return game;
    }

    /** The last name is offered, not assumed, because a classroom's computer is shared. */
    private String askWho(Screen screen) {
        DataFolder folder = store.folder(screen.out().shell());
        Optional<String> last = folder.read(LAST_PLAYER_FILE);
        while (true) {
            String typed = screen.ask(screen.say("Who is playing? ", "누가 하나요? ")
                    + last.map(name -> "[" + name + "] ").orElse(""));
            try {
                String name = Name.of(typed.isEmpty() ? last.orElse("") : typed).shown();
                folder.write(LAST_PLAYER_FILE, name);
                return name;
            } catch (Refusal refusal) {
                if (refusal.code() != Refusal.Code.BAD_REQUEST) {
                    throw refusal;
                }
                screen.print(refusal.detail().in(screen.out().language()));
            }
        }
    }
}
