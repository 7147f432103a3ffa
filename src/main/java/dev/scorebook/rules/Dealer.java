package dev.scorebook.rules;

/** The chance and the materials that a game is handed. Whatever it takes from here must go into a dealt move. */
public interface Dealer {

    /** A random number, both ends included. */
    int between(int least, int most);
}
