package dev.scorebook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.scorebook.imports.sheet.Encoding;
import dev.scorebook.players.Merges;
import dev.scorebook.projection.Freshness;
import dev.scorebook.projection.Projection;
import dev.scorebook.projection.ProjectionSchema;
import dev.scorebook.projection.Projections;
import dev.scorebook.results.ResultsProjection;
import dev.scorebook.store.events.EventLog;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.scorebook");

    private static final DescribedPredicate<JavaClass> FRONT = JavaClass.Predicates.resideInAnyPackage(
                    "..scorebook.web..", "..exports")
            .or(JavaClass.Predicates.simpleNameEndingWith("Routes"));

    @Test
    void rulesUseOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("..scorebook.rules")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "..scorebook.rules")
                .check(PRODUCT);
    }

    @Test
    void aKindUsesOnlyTheRules() {
        classes()
                .that()
                .resideInAPackage("..kinds..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "..scorebook.rules", "..kinds..")
                .check(PRODUCT);
        // The dartboard is equipment that several kinds use, and no kind itself.
        slices().matching("..kinds.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        DescribedPredicate.alwaysTrue(), JavaClass.Predicates.resideInAPackage("..kinds.dartboard"))
                .check(PRODUCT);
    }

    @Test
    void onlyItsViewsKnowAKind() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..kinds..", "..views..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..kinds..")
                .check(PRODUCT);
    }

    @Test
    void aKindIsHandedTimeAndChance() {
        noClasses()
                .that()
                .resideInAnyPackage("..kinds..", "..scorebook.rules")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(RandomGenerator.class)
                .check(PRODUCT);
    }

    @Test
    void aCompetitionsRulesUseNoFrameworkAndNoStore() {
        noClasses()
                .that()
                .resideInAPackage("..competition.season")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..",
                        "org.axonframework..",
                        "java.sql..",
                        "..store.events",
                        "..scorebook.game..",
                        "..scorebook.competition")
                .check(PRODUCT);
    }

    @Test
    void theStoreKnowsNoFeature() {
        mayUse("store", "rules");
    }

    @Test
    void theGameKnowsNoProjection() {
        mayUse("game", "rules", "store", "api", "players", "groups", "commands");
    }

    @Test
    void whatAggregatesAndProjectionsShareKnowsNoneOfThem() {
        mayUse("commands", "rules", "store", "api", "players");
        mayUse("projection", "rules", "store", "api");
    }

    @Test
    void aGameIsDecidedAndFoldedWithoutTheWeb() {
        noClasses()
                .that()
                .resideInAPackage("dev.scorebook.game")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..game.http", "jakarta.servlet..", "org.springframework.web..")
                .check(PRODUCT);
    }

    @Test
    void eventHandlersAreInProjections() {
        assertThat(PRODUCT.stream()
                        .filter(type -> type.getMethods().stream()
                                .anyMatch(method -> method.isAnnotatedWith(EventHandler.class))))
                .isNotEmpty()
                .isSubsetOf(PRODUCT.get(Projection.class).getAllSubclasses());
    }

    @Test
    void pagesExportsAndRoutesNeitherBuildSqlNorOpenTransactions() {
        noClasses()
                .that(FRONT)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework.jdbc..", "org.springframework.transaction..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Merges.class, ProjectionSchema.class, EventLog.class)
                .check(PRODUCT);
    }

    @Test
    void pagesExportsAndRoutesLeaveWaitingToTheQueries() {
        noClasses()
                .that(FRONT)
                .should()
                .callMethod(Projections.class, "await", ProjectionSchema.class, Freshness.class)
                .orShould()
                .callMethod(Projections.class, "catchUp", Duration.class)
                .check(PRODUCT);
    }

    @Test
    void onlyItsOwnReadModelAndThePublicViewsNameAProjectionsTables() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..results", "..sql")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ResultsProjection.class)
                .check(PRODUCT);
    }

    @Test
    void cellsAreReadWithoutKnowingWhatTheyMean() {
        slices().matching("..imports.(*)").should().beFreeOfCycles().check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage("..imports.sheet", "..imports.layout")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..scorebook.imports", "..scorebook.game..")
                .check(PRODUCT);
    }

    @Test
    void bytesBecomeTextInOnePlace() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Encoding.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(InputStreamReader.class, CharsetDecoder.class)
                .check(PRODUCT);
    }

    @Test
    void onlyPlayersKnowHowAMergeIsStored() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(any -> any.toString().matches(".*\\.(java|sql)"))
                    .toList()) {
                assertThat(file.getParent().endsWith("players")
                                || !Files.readString(file).contains("counts_as"))
                        .as("%s", file)
                        .isTrue();
            }
        }
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.scorebook.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theCommandLineWritesOnlyThroughTheApi() {
        noClasses()
                .that()
                .resideInAPackage("..cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.axonframework..", "org.springframework.jdbc..", "java.sql..")
                .check(PRODUCT);
    }

    private static void mayUse(String name, String... others) {
        String[] allowed = Stream.concat(Stream.of(name), Stream.of(others))
                .map(other -> "dev.scorebook." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("dev.scorebook..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(allowed)))
                .check(PRODUCT);
    }
}
