package dev.tsubu.demos.cli;

import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.setting.SettingField;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that plays a scene. */
final class SceneOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--particles", paramLabel = "N", description = "Scale the scene to about N live particles.")
    @Nullable
    Long particles;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads to simulate on. Default: one for each processor.")
    @Nullable
    Integer threads;

    @Option(names = "--seed", paramLabel = "N", description = "Seed of all random numbers. Default: 0.")
    long seed;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Set a parameter; 'tsubu list SCENE' shows them. May be repeated.")
    Map<String, String> parameters = new LinkedHashMap<>();

    /** Scales last, because the rate that gives a count depends on parameters such as the life. */
    Scene scene(String name) {
        Scene scene = Scenes.open(name, warning -> spec.commandLine().getErr().println("tsubu: warning: " + warning));
        parameters.forEach((parameter, value) -> scene.set(parameter.strip(), value));
        if (particles != null) {
            Scene unscaled = scene.copy();
            scene.scaled(particles);
            for (String parameter : parameters.keySet()) {
                SettingField field = SettingField.named(scene.getClass(), parameter.strip(), "parameter");
                if (field.get(scene, 0) != field.get(unscaled, 0)) {
                    throw new IllegalArgumentException(
                            "--particles and --set " + parameter + " both set " + field.name() + "; give one of them");
                }
            }
        }
        return scene;
    }

    void configure(SimulationBuilder builder) {
        builder.seed(seed);
        if (threads != null) {
            builder.threads(threads);
        }
    }

    /** Starts a scene that no clock hurries, so it drops no time however long a frame is. */
    Play playExactly(Scene scene) {
        return new Play(scene, builder -> configure(builder.catchUp(Integer.MAX_VALUE)));
    }
}
