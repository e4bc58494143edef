package dev.labarcade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.labarcade");
    private static final String[] RULES = {"dev.labarcade.engine..", "dev.labarcade.games.."};

    @Test
    void aPackageUsesOnlyThoseBelowItAndOnlyTheRootNamesAGame() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("engine")
                .definedBy("dev.labarcade.engine..")
                .layer("games")
                .definedBy("dev.labarcade.games..")
                .layer("system")
                .definedBy("dev.labarcade.system..")
                .layer("play")
                .definedBy("dev.labarcade.play..")
                .layer("study")
                .definedBy("dev.labarcade.study..")
                .layer("classroom")
                .definedBy("dev.labarcade.classroom..")
                .layer("root")
                .definedBy("dev.labarcade")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("games")
                .mayOnlyAccessLayers("engine")
                .whereLayer("system")
                .mayOnlyAccessLayers("engine")
                .whereLayer("play")
                .mayOnlyAccessLayers("engine", "system")
                .whereLayer("study")
                .mayOnlyAccessLayers("engine", "system", "play")
                .whereLayer("classroom")
                .mayOnlyAccessLayers("engine", "system", "play", "study")
                .ensureAllClassesAreContainedInArchitecture()
                .check(SOURCE);
    }

    @Test
    void noGameKnowsAnother() {
        slices().matching("dev.labarcade.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void theRulesUseNoFrameworkNoInputOrOutputAndNoClock() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "dev.labarcade..",
                                "java.lang..",
                                "java.math",
                                "java.text",
                                "java.nio.charset",
                                "java.util",
                                "java.util.function",
                                "java.util.regex",
                                "java.util.stream",
                                "org.jspecify..")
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
}
