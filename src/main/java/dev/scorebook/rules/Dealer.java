package dev.scorebook.rules;

import java.util.UUID;

/** The chance and the materials that a game is handed. Whatever it takes from here must go into a dealt move. */
public interface Dealer {

    /** For scoring without a server, where nothing can be dealt. */
    Dealer ABSENT = new Dealer() {
        @Override
        public int between(int least, int most) {
            throw needsAServer();
        }

        @Override
        public Library library() {
            throw needsAServer();
        }

        @Override
        public UUID launch(String kind) {
            throw needsAServer();
        }
    };

    /** A random number, both ends included. */
    int between(int least, int most);

    Library library();

    /** Starts a game of another kind for the same players, stored together with this one's events. */
    UUID launch(String kind);

    private static Refusal needsAServer() {
        return Refusal.badRequest(
                "this kind of game is dealt as it goes, so it cannot be written down; use \"scorebook play\"",
                "이 게임은 진행하면서 문제가 나오므로 기록만으로는 채점할 수 없습니다. \"scorebook play\"를 쓰세요");
    }
}
