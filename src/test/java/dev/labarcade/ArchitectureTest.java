package dev.labarcade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.ClasspathResources;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.stereotype.Repository;
import org.springframework.stereotype.Service;

class ArchitectureTest {

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.labarcade");
    private static final String[] RULES = {
        "dev.labarcade.engine..", "dev.labarcade.coursework..", "dev.labarcade.games..", "dev.labarcade.judge.."
    };

    /** As in the table of docs/architecture.md. */
    private static final List<String> LAYERS = List.of(
            "engine",
            "games",
            "coursework",
            "judge",
            "checker.process",
            "checker.build",
            "checker.standards",
            "checker.run",
            "checker.grade",
            "checker.cli",
            "system",
            "play",
            "study",
            "classroom",
            "upgrade");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(i, LAYERS.size())))
                    .check(SOURCE);
        }
        classes()
                .that()
                .resideOutsideOfPackage("dev.labarcade")
                .should()
                .resideInAnyPackage(packages(LAYERS))
                .andShould()
                .onlyDependOnClassesThat()
                .resideOutsideOfPackage("dev.labarcade")
                .check(SOURCE);
        slices().matching("dev.labarcade.(system|play|study|classroom).(*)..")
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "dev.labarcade." + layer + "..").toArray(String[]::new);
    }

    @Test
    void onlyTheListOfCourseworkNamesAGame() {
        String[] ofOneGame = Courseworks.standard().games().ids().stream()
                .flatMap(id -> Stream.of("dev.labarcade.games." + id, "dev.labarcade.coursework." + id))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideOutsideOfPackages(ofOneGame)
                .and()
                .doNotBelongToAnyOf(Courseworks.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ofOneGame)
                .check(SOURCE);
    }

    @Test
    void theRequestStopsAtTheControllers() {
        noClasses()
                .that()
                .areAnnotatedWith(Repository.class)
                .or()
                .areAnnotatedWith(Service.class)
                .or()
                .resideInAnyPackage("..play.session..", "..play.log..", "..play.move..", "..play.history..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jakarta.servlet..")
                .check(SOURCE);
    }

    @Test
    void noGameKnowsAnother() {
        slices().matching("dev.labarcade.*.(birds|hunt|explorer|letters)")
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void theRulesUseNoFrameworkNoInputOrOutputAndNoClock() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .and()
                .doNotBelongToAnyOf(ClasspathResources.class)
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "dev.labarcade..",
                                "java.lang..",
                                "java.math",
                                "java.text",
                                "java.nio",
                                "java.nio.charset",
                                "java.util",
                                "java.util.function",
                                "java.util.regex",
                                "java.util.stream",
                                "org.jspecify..",
                                "com.github.difflib..")
                        .or(JavaClass.Predicates.belongToAnyOf(URLEncoder.class, URLDecoder.class)))
                .check(SOURCE);
    }

    @Test
    void theRulesHaveNoRandomnessButTheDice() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*(Random|UUID|Date|Calendar|\\.System|\\.Thread)")
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }

    @Test
    void nothingHasGlobalVariables() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }

    @Test
    void theCheckerUsesNoSpringAndTheSiteNeverRunsAProgram() {
        noClasses()
                .that()
                .resideInAPackage("dev.labarcade.checker..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(SOURCE);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.labarcade.checker..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.labarcade.checker..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(SOURCE);
    }
}
