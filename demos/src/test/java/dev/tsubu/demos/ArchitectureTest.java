package dev.tsubu.demos;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.state.Stored;
import java.util.stream.Stream;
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
    void packagesFormNoCycle() {
        slices().matching("dev.tsubu.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlySystemsTouchesItsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tsubu.systems..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tsubu.systems.internal..")
                .check(CLASSES);
    }

    @Test
    void theEnginesPublicApiNamesNothingInternal() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.getPackageName().matches("dev\\.tsubu\\.engine(?!\\.internal).*"))
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED))
                        .filter(member -> member.getAllInvolvedRawTypes().stream()
                                .anyMatch(type -> type.getPackageName().contains(".internal"))))
                .isEmpty();
    }

    /** A field that was forgotten would be lost without a word. A scene's fields are mostly its components. */
    @Test
    void everyFieldOfAStoredClassIsStoredOrTransient() {
        assertThat(stored().filter(type -> !type.isAssignableTo(Scene.class)
                                && type.getAnnotationOfType(Stored.class).form() != Stored.Form.CODE
                                && !(type.isRecord() && type.getModifiers().contains(JavaModifier.PUBLIC)))
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> !field.isAnnotatedWith(Stored.class)
                                && Stream.of(
                                                JavaModifier.STATIC,
                                                JavaModifier.TRANSIENT,
                                                JavaModifier.PUBLIC,
                                                JavaModifier.SYNTHETIC)
                                        .noneMatch(field.getModifiers()::contains)))
                .isEmpty();
    }

    @Test
    void everyComponentSystemAndSceneHasAStoredNameOfItsOwn() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.isAssignableTo(Component.class)
                                || type.isAssignableTo(SimulationSystem.class)
                                || type.isAssignableTo(Scene.class))
                        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT)))
                .allMatch(type -> type.isAnnotatedWith(Stored.class));
        assertThat(stored().map(type -> type.getAnnotationOfType(Stored.class).value()))
                .doesNotHaveDuplicates();
    }

    private static Stream<JavaClass> stored() {
        return CLASSES.stream().filter(type -> type.isAnnotatedWith(Stored.class));
    }
}
