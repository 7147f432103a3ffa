package dev.scorebook.web;

import jakarta.servlet.http.HttpServletRequest;
import java.nio.file.Path;
import java.util.function.Predicate;

/**
 * The computer that the server runs on.
 *
 * @param sent whether a request comes from someone who sits at it
 */
public record Machine(Predicate<HttpServletRequest> sent, Path dataFolder, boolean demo) {}
