/**
 * The pages, which the server draws. Their scripts write through the API, signed in by the session cookie and guarded
 * by a CSRF token. Only {@code engine.js} holds rules, and the server still judges each move that it is sent.
 *
 * <p>A pad's tap goes from {@code pad.js} to {@code scorer.js}, which has {@code rules.js} judge it, and then to
 * {@code keeper.js}, which keeps it in {@code copies.js} until {@code sync.js} has sent it. A write is repeated until
 * it is answered, and only then is the copy compared with the server's game. Two scorers' changes merge if one's begin
 * with all of the other's. Typing and 덧셈왕, which the server judges, queue in {@code writes.js} instead.
 *
 * <p>Assets are under {@code /assets/RELEASE/}, where the release is a hash of them all, and browsers keep them for a
 * year. So a template names one by {@code v.assets()}, and assets name one another by relative addresses.
 * {@code src/main/build/refresh-fonts-and-icons} copies the fonts and icons from pinned npm packages.
 */
package dev.scorebook.web;
