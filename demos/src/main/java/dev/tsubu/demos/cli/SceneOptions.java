package dev.tsubu.demos.cli;

import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.render.compute.Gpu;
import dev.tsubu.render.context.Offscreen;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that plays a scene. */
final class SceneOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    /** What runs the formulas. */
    enum Processor {
        CPU(Backend.AUTO),
        GPU(Backend.AUTO),
        SCALAR(Backend.SCALAR),
        VECTOR(Backend.VECTOR),
        REFERENCE(Backend.REFERENCE);

        final Backend onCpu;

        Processor(Backend onCpu) {
            this.onCpu = onCpu;
        }
    }

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "cpu (the default), or gpu, which needs OpenGL 4.3. To test with: scalar, vector, reference.")
    Processor backend = Processor.CPU;

    @Mixin
    PluginOptions plugins = new PluginOptions();

    @Option(
            names = "--check",
            description =
                    "Stop at the first NaN or infinity, and name its system, step, group and particle. It is slow.")
    boolean check;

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
    @Nullable
    Long seed;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Set a parameter, which 'tsubu list SCENE' shows, or a component's setting, such as"
                    + " drops.life.seconds=3 or gravity.acceleration=0,-3. May be repeated.")
    Map<String, String> parameters = new LinkedHashMap<>();

    Scenes scenes() {
        return new Scenes(plugins.loaded(), spec.commandLine().<Subcommand>getCommand()::warn);
    }

    /** Scales last, because the rate that gives a count depends on parameters such as the life. */
    Scene scene(String name) {
        return scene(name, Map.of());
    }

    /** The same, with overrides that those of --set go over. */
    Scene scene(String name, Map<String, String> earlier) {
        Scene scene = scenes().open(name);
        earlier.forEach(scene::set);
        parameters.forEach((parameter, value) -> scene.set(parameter.strip(), value));
        if (particles != null) {
            if (scene.scales() && backend != Processor.GPU) {
                scene.requireHeapFor(particles);
            }
            Scene unscaled = scene.copy();
            scene.scaled(particles);
            for (String parameter : parameters.keySet()) {
                if (!scene.overrides().containsKey(parameter.strip())
                        && !scene.agreesWith(unscaled, parameter.strip())) {
                    throw new IllegalArgumentException(
                            "--particles and --set " + parameter + " both set " + parameter + "; give one of them");
                }
            }
        }
        return scene;
    }

    void configure(SimulationBuilder builder) {
        builder.seed(seed == null ? 0 : seed)
                .checkFinite(check)
                .backend(backend.onCpu)
                .threads(threadCount());
        plugins.loaded().addSystems(builder);
        if (backend == Processor.GPU) {
            builder.device(new Gpu());
        }
    }

    int threadCount() {
        return threads == null
                ? Math.min(SimulationBuilder.MAX_THREADS, Runtime.getRuntime().availableProcessors())
                : threads;
    }

    /** For a command that does not draw: opens the context that the GPU back end needs, if that was asked for. */
    @Nullable
    Offscreen openContext() {
        return backend == Processor.GPU ? Offscreen.open() : null;
    }

    /** Starts a scene that no clock hurries, so it drops no time however long a frame is. */
    Play playExactly(Scene scene) {
        return new Play(scene, builder -> configure(builder.catchUp(Integer.MAX_VALUE)));
    }
}
