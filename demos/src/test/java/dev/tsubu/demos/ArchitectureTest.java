package dev.tsubu.demos;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tsubu");

    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("engine")
                .definedBy("dev.tsubu.engine..")
                .layer("systems")
                .definedBy("dev.tsubu.systems..")
                .layer("render")
                .definedBy("dev.tsubu.render..")
                .layer("demos")
                .definedBy("dev.tsubu.demos..")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("systems")
                .mayOnlyAccessLayers("engine")
                .whereLayer("render")
                .mayOnlyAccessLayers("engine", "systems")
                .check(CLASSES);
    }

    @Test
    void onlyTheEngineTouchesItsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tsubu.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tsubu.engine.internal..")
                .check(CLASSES);
    }

    @Test
    void physicsAndScenesAreFreeOfGraphics() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.tsubu.engine..",
                        "dev.tsubu.systems..",
                        "dev.tsubu.demos.scene..",
                        "dev.tsubu.demos.scenes..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "dev.tsubu.render..")
                .check(CLASSES);
    }

    @Test
    void nothingStartsAwt() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..")
                .check(CLASSES);
    }

    @Test
    void theSubjectsOfSystemsFormNoCycle() {
        slices().matching("dev.tsubu.systems.(*)..").should().beFreeOfCycles().check(CLASSES);
    }
}
