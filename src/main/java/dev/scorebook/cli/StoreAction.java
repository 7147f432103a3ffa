package dev.scorebook.cli;

import picocli.CommandLine.Mixin;

/** A command that works through the HTTP API, so that there is one path for every write. */
public abstract class StoreAction extends Action {
    @Mixin
    protected Store store;

    /** Refuses what is plainly wrong before a server is started for it. */
    protected void check(Output out) {}

    protected abstract int run(Client client, Output out);

    @Override
    protected final int run(Output out) {
        check(out);
        try (Client client = store.connect(out)) {
            return run(client, out);
        }
    }
}
