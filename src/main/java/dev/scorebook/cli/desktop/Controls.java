package dev.scorebook.cli.desktop;

import static dev.scorebook.cli.desktop.Screen.Choice.BACK;
import static dev.scorebook.cli.desktop.Screen.Choice.FORGOT;
import static dev.scorebook.cli.desktop.Screen.Choice.NEW_PASSWORD;
import static dev.scorebook.cli.desktop.Screen.Choice.OPEN;
import static dev.scorebook.cli.desktop.Screen.Choice.STOP;

import dev.scorebook.club.players.Invitations;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Roster;
import dev.scorebook.rules.Phrase;
import dev.scorebook.server.Server;
import java.util.List;
import java.util.function.Supplier;

/** The window of a running server. */
record Controls(Server server, Screen screen) {
    static final Phrase RUNNING = new Phrase("Scorebook is running", "Scorebook이 실행 중입니다");
    static final Phrase STOPPING = new Phrase("Stopping Scorebook…", "Scorebook을 끄는 중…");
    static final Phrase WAIT = new Phrase("This takes a few seconds.", "몇 초면 됩니다.");

    static Phrase noBrowser(String url) {
        return Phrase.of(
                "No browser could be opened. Copy this address into yours:\n{0}",
                "브라우저를 열지 못했습니다. 이 주소를 복사해 브라우저에 붙여 넣으세요.\n{0}", url);
    }

    /** Returns once the server has stopped, from here or from the Admin page. */
    void run() {
        Thread buttons = new Thread(this::answerButtons, "window");
        buttons.setDaemon(true);
        buttons.start();
        try {
            server.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void answerButtons() {
        Phrase text = open(this::frontPage);
        while (true) {
            Screen.Choice choice = screen.ask(RUNNING, text, List.of(OPEN, FORGOT, STOP));
            if (choice == OPEN) {
                text = open(this::frontPage);
            } else if (choice == FORGOT && wantsANewPassword()) {
                text = open(this::newPasswordPage);
            } else if (choice == STOP && wantsToStop()) {
                screen.show(STOPPING, WAIT);
                server.close();
                return;
            }
        }
    }

    /** @return what the window then says */
    private Phrase open(Supplier<String> page) {
        String url;
        try {
            url = page.get();
        } catch (RuntimeException restoringOrAway) {
            url = server.url();
        }
        return !screen.browse(url)
                ? noBrowser(url)
                : Phrase.of(
                        "On this computer: {0}\n\nKeep this window open, or minimise it, while anyone keeps score.",
                        "이 컴퓨터에서: {0}\n\n점수를 기록하는 동안에는 이 창을 닫지 마세요. 최소화해도 됩니다.", server.url());
    }

    private String frontPage() {
        return server.firstRunLink().orElse(server.url());
    }

    /** Whoever sits at this user's desktop can read the admin's token anyway. */
    private String newPasswordPage() {
        return server.firstRunLink()
                .orElseGet(() -> Invitations.Link.at(
                                server.url(),
                                server.part(Roster.class)
                                        .invite(server.part(Players.class)
                                                .firstAdmin()
                                                .id()
                                                .toString()))
                        .url());
    }

    private boolean wantsANewPassword() {
        return screen.ask(
                        new Phrase("A new password for the admin", "관리자 비밀번호 다시 정하기"),
                        new Phrase(
                                "A page opens on which the first admin chooses a new password. Players who forget theirs get a new invitation from an admin instead.",
                                "첫 관리자가 새 비밀번호를 정하는 화면이 열립니다. 선수가 비밀번호를 잊었다면 관리자에게 새 초대를 받으면 됩니다."),
                        List.of(NEW_PASSWORD, BACK))
                == NEW_PASSWORD;
    }

    private boolean wantsToStop() {
        return screen.ask(
                        new Phrase("Stop Scorebook?", "Scorebook을 끌까요?"),
                        new Phrase(
                                "Everything that has been saved is kept. Phones cannot reach it until you start it again.",
                                "저장된 기록은 모두 남습니다. 다시 시작할 때까지 휴대폰에서 접속할 수 없습니다."),
                        List.of(STOP, BACK))
                == STOP;
    }
}
