/**
 * Start-up, sign-in and health. PostgreSQL starts, and is migrated, while Spring sets itself up. The jar has Spring's
 * bean definitions worked out by the build, so a condition on a bean is decided then and cannot depend on a setting.
 * Libraries' beans and routes are made at first use.
 *
 * <p>Sessions are rows, so any node serves any browser. A script's request names the player whose page it is from, in
 * {@code Scorebook-Player}. Under another's session it counts as signed out, so a tab left open never writes in the
 * next person's name.
 */
package dev.scorebook.server;
