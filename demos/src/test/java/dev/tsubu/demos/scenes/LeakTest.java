package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsFramebuffer;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;

import dev.tsubu.demos.Graphics;
import dev.tsubu.demos.draw.Photographer;
import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.file.Starter;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.formula.Backend;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeakTest {
    private static long tsubuThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("tsubu-worker"))
                .count();
    }

    private static long graphicsObjects() {
        return IntStream.range(1, 20_000)
                .filter(name -> glIsBuffer(name)
                        || glIsTexture(name)
                        || glIsProgram(name)
                        || glIsVertexArray(name)
                        || glIsFramebuffer(name))
                .count();
    }

    private static int classes() {
        System.gc();
        return ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
    }

    @Test
    void switchingScenesLeavesNoThreadsClassesOrOpenGlObjects() {
        Graphics.assumeOpenGl();
        List<String> names = List.of("fountain", "campfire", "ripple", "swarm", "fireworks");
        try (Photographer photographer = new Photographer(32, 32, false)) {
            IntConsumer visit = number -> {
                Scene scene = Catalogue.named(names.get(number % names.size()));
                try (Play play = new Play(
                        scene.scales() ? scene.scaled(scene instanceof Swarm ? 20_000 : 50) : scene,
                        builder -> builder.threads(2).backend(Backend.SCALAR))) {
                    play.simulation().run(0.05);
                    play.simulation().groups().stream()
                            .filter(group -> group.count() > 1000)
                            .forEach(Group::clear);
                    play.simulation().step();
                    photographer.expose(play);
                }
            };
            IntStream.range(0, 20).forEach(visit);
            List<Long> before = List.of(tsubuThreads(), graphicsObjects());
            int classes = classes();
            IntStream.range(0, Integer.getInteger("tsubu.switches", 100)).forEach(visit);
            assertThat(List.of(tsubuThreads(), graphicsObjects())).isEqualTo(before);
            assertThat(classes()).isLessThan(classes + 40);
        }
    }

    @Test
    void aReloadedScenesOldClassesCanGo(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), Starter.source("Mine", null));
        Scenes scenes = new Scenes(new Plugins(List.of()), warning -> {});
        Supplier<WeakReference<Class<?>>> load = () -> {
            try (Play play = new Play(scenes.open(file.toString()))) {
                play.simulation().run(0.1);
                play.simulation().restore(play.simulation().snapshot());
                return new WeakReference<>(play.scene().getClass());
            }
        };
        List<WeakReference<Class<?>>> loaded = Stream.generate(load)
                .limit(Integer.getInteger("tsubu.reloads", 4))
                .toList();
        System.gc();
        assertThat(loaded).allMatch(type -> type.get() == null);
    }
}
