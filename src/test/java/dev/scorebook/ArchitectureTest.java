package dev.scorebook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.scorebook");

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
    void theStoreKnowsNoFeature() {
        mayUse("store", "rules");
    }

    @Test
    void theGameKnowsNoProjection() {
        mayUse("game", "rules", "store", "api", "players", "groups");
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
