package dev.scorebook.cli;

import dev.scorebook.api.Page;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.club.players.Invitations;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Role;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.files.imports.Twins;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "player",
        description = "Manage players, their roles and their tokens.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            PlayerCommand.Add.class,
            PlayerCommand.ListAll.class,
            PlayerCommand.Rename.class,
            PlayerCommand.Merge.class,
            PlayerCommand.SetRole.class,
            PlayerCommand.Token.class,
            PlayerCommand.Invite.class,
            PlayerCommand.Erase.class,
            PlayerCommand.Recover.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook player add Joon --role referee",
            "  scorebook player token Joon",
            "  scorebook player merge Mnia Mina",
            "  scorebook player recover --data ./club"
        })
final class PlayerCommand {
    private PlayerCommand() {}

    private static int show(Player player, Output out) {
        out.result(player, () -> table(List.of(player), out));
        return 0;
    }

    private static List<String> table(List<Player> players, Output out) {
        Grid grid = new Grid("lll").row(out.say("Name", "이름"), out.say("Role", "역할"), "ID");
        players.forEach(player -> grid.row(player.name(), player.role().title().in(out.language()), player.id()));
        return grid.lines();
    }

    abstract static class OnPlayer extends StoreAction {
        @Parameters(index = "0", paramLabel = "PLAYER", description = "A name or an id.")
        String player;

        /** A merged misspelling leads to its heir, who must not be changed under a name that is not theirs. */
        String address(Client client) {
            Player found = client.player(player);
            if (!found.id().toString().equalsIgnoreCase(player)
                    && !Name.of(found.name()).key().equals(Name.of(player).key())) {
                throw Refusal.Code.CONFLICT.because(
                        "this player was merged into {0}", "이 선수는 {0} 선수로 합쳐졌습니다", Phrase.quote(found.name()));
            }
            return "/players/" + found.id();
        }
    }

    @Command(name = "add", description = "Add a player.")
    static final class Add extends StoreAction {
        @Parameters(paramLabel = "NAME", description = "Their name.")
        String name;

        @Option(names = "--role", paramLabel = "player|referee|admin", description = "Default: player.")
        Role role = Role.PLAYER;

        @Override
        protected int run(Client client, Output out) {
            return show(client.post("/players", new Player.Details(name, role), Player.class), out);
        }
    }

    @Command(name = "list", description = "List the players.")
    static final class ListAll extends StoreAction {
        @Parameters(arity = "0..1", paramLabel = "TEXT", description = "Only names that contain this.")
        @Nullable
        String containing;

        @Override
        protected int run(Client client, Output out) {
            List<Player> players = client.all(Client.query("/players", "q", containing), Player.class);
            out.result(new Page<>(players, null), () -> table(players, out));
            return 0;
        }
    }

    @Command(name = "rename", description = "Change a name, everywhere at once.")
    static final class Rename extends OnPlayer {
        @Parameters(index = "1", paramLabel = "NAME", description = "Their new name.")
        String name;

        @Override
        protected int run(Client client, Output out) {
            return show(client.call("PATCH", address(client), new Player.Details(name, null), Player.class), out);
        }
    }

    @Command(
            name = "merge",
            description =
                    "Count a mistyped player's games as another's, and end their sign-ins. This cannot be undone.")
    static final class Merge extends OnPlayer {
        @Parameters(index = "1", paramLabel = "INTO", description = "The player that was meant.")
        String into;

        @Option(
                names = "--twins",
                paramLabel = "void|keep",
                description =
                        "What to do with games that they would then have twice. Without it, those are listed and nothing is merged.")
        @Nullable
        String twins;

        @Override
        protected int run(Client client, Output out) {
            String address = address(client);
            String meant = client.player(into).id().toString();
            boolean voiding = twins != null
                    && Options.oneOf("--twins", twins, List.of("void", "keep")).equals("void");
            List<Twins.Twin> twice = client.all(Client.query(address + "/twins", "into", meant), Twins.Twin.class);
            twice.forEach(twin -> out.note(out.say(
                    "{0} {1} {2}: game {3} repeats game {4}",
                    "{0} {1} {2}: 게임 {3}은(는) 게임 {4}과(와) 같습니다",
                    twin.date(),
                    twin.kind(),
                    twin.score(),
                    twin.game(),
                    twin.kept())));
            if (twins == null && !twice.isEmpty()) {
                throw Refusal.Code.AMBIGUOUS.because(
                        "nothing was merged, because some games ({0}) would then count twice; void the repeats with --twins void, or keep them with --twins keep",
                        "합치면 게임 {0}개가 두 번 계산되어 합치지 않았습니다. 겹치는 게임을 무효로 하려면 --twins void, 그대로 두려면 --twins keep을 지정하세요",
                        twice.size());
            }
            Player kept = client.post(address + "/merge", new Player.Merge(meant, voiding ? true : null), Player.class);
            if (voiding) {
                out.note(out.say("Repeats voided: {0}.", "겹치는 게임 {0}개를 무효로 했습니다.", twice.size()));
            }
            out.note(out.say(
                    "Any password, invitation or token of the merged name has ended.",
                    "합쳐진 이름의 비밀번호, 초대, 토큰은 더 쓸 수 없습니다."));
            return show(kept, out);
        }
    }

    @Command(name = "role", description = "Change a player's role.")
    static final class SetRole extends OnPlayer {
        @Parameters(index = "1", paramLabel = "player|referee|admin", description = "Their new role.")
        Role role;

        @Override
        protected int run(Client client, Output out) {
            return show(client.call("PATCH", address(client), new Player.Details(null, role), Player.class), out);
        }
    }

    @Command(name = "token", description = "Print a new token for a player. It is shown only this once.")
    static final class Token extends OnPlayer {
        @Option(names = "--revoke", description = "Revoke all of their tokens instead.")
        boolean revoke;

        @Override
        protected int run(Client client, Output out) {
            if (revoke) {
                client.text("DELETE", address(client) + "/tokens", null);
                out.done(out.say("All of their tokens are revoked.", "토큰을 모두 폐기했습니다."));
            } else {
                Tokens.Issued issued = client.post(address(client) + "/tokens", null, Tokens.Issued.class);
                out.result(issued, () -> List.of(issued.token()));
            }
            return 0;
        }
    }

    @Command(
            name = "invite",
            description = "Print a one-time link with which a player sets, or resets, their password.")
    static final class Invite extends OnPlayer {
        @Override
        protected int run(Client client, Output out) {
            Invitations.Link link = client.post(address(client) + "/invitations", null, Invitations.Link.class);
            out.result(link, () -> List.of(link.url()));
            return 0;
        }
    }

    @Command(name = "erase", description = "Erase a player's name and sign-ins, for good. Their games stay.")
    static final class Erase extends OnPlayer {
        @Override
        protected int run(Client client, Output out) {
            client.text("DELETE", address(client), null);
            out.done(out.say(
                    "The name and its sign-ins are erased. The games stay.", "이름과 로그인 정보를 삭제했습니다. 게임은 남아 있습니다."));
            return 0;
        }
    }

    @Command(name = "recover", description = "Print a working admin token, for whoever owns the data folder.")
    static final class Recover extends StoreAction {
        private static final int MOST_NAPS = 100;

        @Override
        protected void check(Output out) {
            if (store.remote(out.shell()).isPresent()) {
                throw Refusal.badRequest(
                        "this works only on the server's own machine, with --data",
                        "이 명령은 서버가 있는 컴퓨터에서 --data로만 쓸 수 있습니다");
            }
        }

        @Override
        protected int run(Client client, Output out) {
            DataFolder folder = store.folder(out.shell());
            folder.write(AdminTokenFile.WANTED, "");
            for (int naps = 0; naps < MOST_NAPS && Files.exists(folder.resolve(AdminTokenFile.WANTED)); naps++) {
                Store.pause();
            }
            Tokens.Issued issued = folder.read(AdminTokenFile.NAME)
                    .filter(token -> !Files.exists(folder.resolve(AdminTokenFile.WANTED)))
                    .map(Tokens.Issued::new)
                    .orElseThrow(() -> Refusal.Code.UNAVAILABLE.because(
                            "the server wrote no token; its log has the cause", "서버가 토큰을 만들지 못했습니다. 원인은 서버 로그에 있습니다"));
            out.result(issued, () -> List.of(issued.token()));
            return 0;
        }
    }
}
