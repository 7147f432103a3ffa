package dev.scorebook.api;

import java.util.Objects;

/** Which build this is. */
public final class Release {
    private Release() {}

    /** From the jar's manifest. */
    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
