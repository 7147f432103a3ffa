package dev.scorebook.game;

/** What has been decided about a game, apart from its moves. */
public record Standing(boolean abandoned, boolean voided) {
    static final Standing CLEAN = new Standing(false, false);

    Standing abandon() {
        return new Standing(true, voided);
    }

    public boolean disputed() {
        return false;
    }
}
