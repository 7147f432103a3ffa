package dev.scorebook.cli.disputes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Ids;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Standing;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rule",
        description = "Decide a dispute. Moves go by their numbers in the replay before the ruling.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook rule GAME_ID --uphold --replace 2=2 --reason 'Seen on video' --dry-run",
            "  scorebook rule GAME_ID --uphold --replace 1=X --remove 2 --reason 'It was a strike'",
            "  scorebook rule GAME_ID --uphold --player 0=Joon --date 2026-03-01 --reason 'Filed wrongly'",
            "  scorebook rule GAME_ID DISPUTE_ID --reject --reason 'The sheet is right'"
        })
public final class RuleCommand extends StoreAction {
    private static final Pattern INSERTION = Pattern.compile("(\\d+)(?::(\\d+))?=(.*)");

    static final class Decision {
        @Option(names = "--uphold", required = true, description = "The dispute is right.")
        boolean uphold;

        @Option(names = "--reject", required = true, description = "The game stands as it is.")
        boolean reject;
    }

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id.")
    String game;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "DISPUTE",
            description = "Needed only where several are open.")
    @Nullable
    String dispute;

    @ArgGroup(multiplicity = "1")
    Decision decision = new Decision();

    @Option(
            names = "--reason",
            required = true,
            paramLabel = "TEXT",
            description = "Why. It stays in the game's record.")
    String reason;

    @Option(
            names = "--replace",
            paramLabel = "MOVE=NOTATION",
            description = "Put other moves in its place, for the same seat.")
    Map<Integer, String> replace = new LinkedHashMap<>();

    @Option(
            names = "--insert-after",
            paramLabel = "MOVE[:SEAT]=NOTATION",
            description = "Add moves after it; 0 is before the first.")
    List<String> insert = new ArrayList<>();

    @Option(names = "--remove", paramLabel = "MOVE", description = "Take it out.")
    List<Integer> remove = new ArrayList<>();

    @Option(names = "--player", paramLabel = "SEAT=NAME", description = "Who really played this seat (from 0).")
    Map<Integer, String> players = new LinkedHashMap<>();

    @Option(names = "--date", paramLabel = "DATE", description = "When it was really played.")
    @Nullable
    String date;

    @Option(names = "--group", paramLabel = "GROUP", description = "The group that it really belongs to; '' for none.")
    @Nullable
    String group;

    @Option(names = "--dry-run", description = "Show the game before and after, and store nothing.")
    boolean dryRun;

    @Override
    protected int run(Client client, Output out) {
        GameView before = client.get(Client.game(game), GameView.class);
        String address = Client.game(game) + "/disputes/"
                + (dispute != null ? Ids.of(Standing.Dispute.NOUN, dispute) : onlyOpenDispute(client))
                + "/ruling?dryRun=" + dryRun;
        JsonNode answer = client.post(
                address,
                new DisputeBodies.Decision(decision.uphold ? Ruling.UPHELD : Ruling.REJECTED, reason, edits(client)),
                JsonNode.class);
        GameView after = Json.convert(answer, GameView.class);
        List<String> consequences = new ArrayList<>();
        answer.path("consequences").forEach(change -> consequences.add("! " + change.asText()));
        for (String moved : List.of("points", "effects")) {
            answer.path(moved)
                    .forEach(effect ->
                            consequences.add("- " + effect.path("text").asText()));
        }
        out.result(
                answer,
                () -> Stream.of(
                                List.of(out.say("Before", "판정 전")),
                                Sheets.lines(before, out),
                                List.of("", out.say("After", "판정 후")),
                                Sheets.lines(after, out),
                                consequences,
                                List.of(
                                        "",
                                        dryRun
                                                ? out.say(
                                                        "This is a preview. Nothing was stored.",
                                                        "미리 보기입니다. 저장하지 않았습니다.")
                                                : out.say("The ruling is recorded.", "판정을 기록했습니다.")))
                        .flatMap(List::stream)
                        .toList());
        return 0;
    }

    private UUID onlyOpenDispute(Client client) {
        List<UUID> open = client.all(Client.game(game) + "/disputes", DisputeView.class).stream()
                .filter(one -> one.status().equals(Standing.Dispute.OPEN))
                .map(DisputeView::id)
                .toList();
        if (open.size() != 1) {
            throw open.isEmpty()
                    ? Refusal.Code.CONFLICT.because(
                            "no dispute is open on this game; open one with \"scorebook dispute\"",
                            "이 게임에는 처리할 이의가 없습니다. \"scorebook dispute\"로 먼저 이의를 내세요")
                    : Refusal.badRequest(
                            "several disputes are open; name one of {0}", "처리할 이의가 여럿입니다. 하나를 지정하세요: {0}", open);
        }
        return open.get(0);
    }

    private List<DisputeBodies.Edit> edits(Client client) {
        List<DisputeBodies.Edit> edits = new ArrayList<>();
        replace.forEach((move, notation) -> edits.add(DisputeBodies.Edit.replacing(move, notation)));
        for (String written : insert) {
            Matcher parts = INSERTION.matcher(written);
            if (!parts.matches()) {
                throw Refusal.badRequest(
                        "--insert-after takes 4=X, or 4:1=X for seat 1, not {0}",
                        "--insert-after는 4=X, 1번 자리라면 4:1=X처럼 적습니다. 받은 값: {0}", Phrase.quote(written));
            }
            edits.add(DisputeBodies.Edit.inserting(
                    Notation.number(parts.group(1)),
                    parts.group(3),
                    parts.group(2) == null ? null : Notation.number(parts.group(2))));
        }
        remove.forEach(move -> edits.add(DisputeBodies.Edit.removing(move)));
        players.forEach((seat, name) -> edits.add(DisputeBodies.Edit.reseating(seat, name)));
        if (date != null) {
            edits.add(DisputeBodies.Edit.redating(date));
        }
        if (group != null) {
            edits.add(DisputeBodies.Edit.regrouping(
                    group.isEmpty() ? "" : client.group(group).id().toString()));
        }
        return edits;
    }
}
