package dev.scorebook;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.files.imports.sheet.Encoding;
import dev.scorebook.query.results.ResultsProjection;
import dev.scorebook.store.events.EventLog;
import java.io.InputStreamReader;
import java.nio.charset.CharsetDecoder;
import java.util.List;
import java.util.random.RandomGenerator;
import org.axonframework.eventhandling.EventHandler;

/**
 * A rule of the architecture, with classes that break it.
 *
 * @param offenders each a package under {@code dev.scorebook}, a colon, and the members of a class in it
 */
record Boundary(String name, ArchRule rule, List<String> offenders) {
    /** Each imports only those before it. */
    static final List<String> PACKAGES = List.of(
            "rules",
            "kinds",
            "store",
            "api",
            "network",
            "club",
            "cqrs",
            "game",
            "query",
            "referee",
            "teaching",
            "competition",
            "files",
            "web",
            "server",
            "cli");

    private static final DescribedPredicate<JavaClass> FRONT = resideInAnyPackage(
                    "dev.scorebook.web..", "dev.scorebook.files.exports")
            .or(simpleNameEndingWith("Routes"));

    Boundary(String name, ArchRule rule, String... offenders) {
        this(name, rule, List.of(offenders));
    }

    static List<Boundary> all() {
        return List.of(
                new Boundary(
                        "imports go to the packages above, but for the SQL views of competitions",
                        classes()
                                .should(ArchConditions.onlyHaveDependenciesWhere(describe("upward", Boundary::goesUp))),
                        "store: dev.scorebook.game.Scorecard card;",
                        "query.results: dev.scorebook.competition.Competitions later;",
                        "util: Object sixteenth;"),
                new Boundary(
                        "the parts of a package have no cycles",
                        slices().matching("dev.scorebook.(*).(*)..")
                                .should()
                                .beFreeOfCycles()
                                .ignoreDependency(resideInAPackage("..query.sql"), resideInAPackage("..competition..")),
                        "club.players: dev.scorebook.club.groups.Group group;"),
                new Boundary(
                        "the rules and the kinds are plain Java",
                        classes()
                                .that()
                                .resideInAnyPackage("dev.scorebook.rules", "dev.scorebook.kinds..")
                                .should()
                                .onlyDependOnClassesThat()
                                .resideInAnyPackage(
                                        "java..", "org.jspecify..", "dev.scorebook.rules", "dev.scorebook.kinds.."),
                        "rules: com.fasterxml.jackson.databind.JsonNode tree;",
                        "kinds.darts: org.slf4j.Logger log;"),
                new Boundary(
                        "a kind knows no other, and the dartboard is no kind",
                        slices().matching("dev.scorebook.kinds.(*)..")
                                .should()
                                .notDependOnEachOther()
                                .ignoreDependency(alwaysTrue(), resideInAPackage("..kinds.dartboard")),
                        "kinds.darts: dev.scorebook.kinds.bowling.Bowling other;"),
                new Boundary(
                        "only its views know a kind",
                        noClasses()
                                .that()
                                .resideOutsideOfPackages("..kinds..", "..views..")
                                .should()
                                .dependOnClassesThat()
                                .resideInAPackage("..kinds.."),
                        "game: dev.scorebook.kinds.bowling.Bowling kind;"),
                new Boundary(
                        "the rules of games and competitions are handed time and chance",
                        noClasses()
                                .that()
                                .resideInAnyPackage("..kinds..", "dev.scorebook.rules", "..competition.season..")
                                .should()
                                .callCodeUnitWhere(describe("reads the clock or makes dice", Boundary::isImpure)),
                        "kinds.darts: Object day = java.time.LocalDate.now();",
                        "kinds.darts: long time = System.nanoTime();",
                        "rules: Object id = java.util.UUID.randomUUID();",
                        "competition.season: Object dice = new java.util.Random();"),
                new Boundary(
                        "a competition's rules use no framework and no store, but for the annotations of their JSON",
                        classes()
                                .that()
                                .resideInAPackage("..competition.season..")
                                .should()
                                .onlyDependOnClassesThat(
                                        resideInAnyPackage(
                                                        "java.lang..",
                                                        "java.util..",
                                                        "java.time..",
                                                        "java.math",
                                                        "org.jspecify..",
                                                        "dev.scorebook.rules",
                                                        "..competition.season..")
                                                .or(
                                                        describe(
                                                                "are annotations or plain values",
                                                                type -> type.getName()
                                                                        .matches(
                                                                                "com\\.fasterxml\\.jackson\\.annotation\\..*|io\\.swagger\\..*\\.annotations\\..*|dev\\.scorebook\\.(api\\.(Body.*|Dates)|club\\.players\\.(Caller|Role)|club\\.groups\\.Group\\$Handicap)")))),
                        "competition.season: dev.scorebook.store.Database store;",
                        "competition.season: com.fasterxml.jackson.databind.ObjectMapper json;",
                        "competition.season: java.sql.Connection sql;"),
                new Boundary(
                        "a game is decided and folded without the web or a projection",
                        noClasses()
                                .that()
                                .resideInAPackage("dev.scorebook.game")
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage(
                                        "..game.http",
                                        "..cqrs.projection",
                                        "jakarta.servlet..",
                                        "org.springframework.web.."),
                        "game: jakarta.servlet.ServletRequest request;",
                        "game: dev.scorebook.cqrs.projection.Freshness fresh;"),
                new Boundary(
                        "event handlers are in projections",
                        methods()
                                .that()
                                .areAnnotatedWith(EventHandler.class)
                                .should()
                                .beDeclaredInClassesThat()
                                .areAssignableTo(Projection.class),
                        "teaching: @org.axonframework.eventhandling.EventHandler void on(Object event) {}"),
                new Boundary(
                        "pages, exports and routes neither build SQL nor open transactions",
                        noClasses()
                                .that(FRONT)
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage("org.springframework.jdbc..", "org.springframework.transaction..")
                                .orShould()
                                .dependOnClassesThat()
                                .belongToAnyOf(Merges.class, ProjectionSchema.class, EventLog.class),
                        "web: org.springframework.jdbc.core.simple.JdbcClient jdbc;",
                        "files.exports: dev.scorebook.store.events.EventLog log;"),
                new Boundary(
                        "pages, exports and routes leave waiting to the queries",
                        noClasses()
                                .that(FRONT)
                                .should()
                                .callMethodWhere(describe(
                                        "waits",
                                        call -> call.getTargetOwner().isEquivalentTo(Projections.class)
                                                && call.getName().matches("await|catchUp"))),
                        "web: void show(dev.scorebook.cqrs.projection.Projections all) { all.await(null, null); }"),
                new Boundary(
                        "only read models name the tables of results",
                        noClasses()
                                .that()
                                .resideOutsideOfPackage("dev.scorebook.query..")
                                .should()
                                .dependOnClassesThat()
                                .belongToAnyOf(ResultsProjection.class),
                        "teaching: Object schema = dev.scorebook.query.results.ResultsProjection.SCHEMA;"),
                new Boundary(
                        "cells are read without knowing what they mean",
                        noClasses()
                                .that()
                                .resideInAPackage("..imports.sheet")
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage("..imports.layout", "..files.imports"),
                        "files.imports.sheet: dev.scorebook.files.imports.layout.ScoreFile file;"),
                new Boundary(
                        "a file's layout is found without the store",
                        noClasses()
                                .that()
                                .resideInAnyPackage("..imports.sheet", "..imports.layout")
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage("..files.imports", "dev.scorebook.game.."),
                        "files.imports.layout: dev.scorebook.game.Games games;"),
                new Boundary(
                        "bytes become text in one place",
                        noClasses()
                                .that()
                                .doNotBelongToAnyOf(Encoding.class)
                                .should()
                                .dependOnClassesThat()
                                .belongToAnyOf(InputStreamReader.class, CharsetDecoder.class),
                        "cli: Object text = new java.io.InputStreamReader(System.in);"),
                new Boundary(
                        "the command line writes only through the API",
                        noClasses()
                                .that()
                                .resideInAPackage("dev.scorebook.cli..")
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage("org.axonframework..", "org.springframework.jdbc..", "java.sql.."),
                        "cli: java.sql.Connection sql;"));
    }

    private static boolean goesUp(Dependency use) {
        String from = use.getOriginClass().getPackageName();
        String to = use.getTargetClass().getBaseComponentType().getPackageName();
        return placeOf(from) >= 0
                && (placeOf(to) <= placeOf(from) || (from.endsWith(".query.sql") && to.endsWith(".competition")));
    }

    /** -1 outside the fifteen. */
    private static int placeOf(String name) {
        return PACKAGES.indexOf(name.replaceFirst("^dev\\.scorebook\\.(\\w+).*", "$1"));
    }

    private static boolean isImpure(JavaCall<?> call) {
        if (call.getTargetOwner().isAssignableTo(RandomGenerator.class)) {
            return !call.getName().startsWith("next");
        }
        return call.getTarget()
                .getFullName()
                .matches(
                        "java\\.time\\.\\w+\\.now\\((java\\.time\\.ZoneId)?\\)|.*\\.(currentTimeMillis|nanoTime|randomUUID|Math\\.random)\\(\\)");
    }

    @Override
    public String toString() {
        return name;
    }
}
