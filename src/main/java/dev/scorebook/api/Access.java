package dev.scorebook.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Who may call a route. A route without this is closed to everyone. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Access {
    Who value();

    enum Who {
        ANYONE,
        /** Anyone who is signed in; and a stranger in a public club, on the server's own machine, or with a share of it. */
        READER,
        PLAYER,
        REFEREE,
        ADMIN
    }
}
