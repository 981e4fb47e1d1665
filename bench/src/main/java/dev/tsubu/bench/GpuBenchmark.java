package dev.tsubu.bench;

import static org.lwjgl.opengl.GL33C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_DYNAMIC_COPY;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glCopyBufferSubData;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGenBuffers;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.demos.scenes.Swarm;
import dev.tsubu.render.compute.Gpu;
import dev.tsubu.render.context.Driver;
import dev.tsubu.render.context.Offscreen;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The swarm on the GPU, against copying the seven columns that it changes from one buffer to another on the same card; and
 * other scenes there, against all the CPU's cores.
 */
public class GpuBenchmark extends Timed {
    private static final int COLUMNS = 7;

    /** A software driver gets fewer, and its figures say nothing of any card. */
    private static int openContext() {
        Offscreen.open();
        boolean software = Driver.current().isSoftware();
        int particles = (int)
                Math.min(software ? 1 << 20 : 100_000_000, Driver.current().freeMemory() / 100);
        Figures.report(
                "millions, on " + Driver.current().renderer() + (software ? " (software)" : ""), () -> particles / 1e6);
        return particles;
    }

    @State(Scope.Thread)
    public static class Ours {
        Play play;

        @Setup
        public void start() {
            play = new Play(new Swarm().scaled(openContext()), builder -> builder.device(new Gpu()));
        }
    }

    @State(Scope.Thread)
    public static class Buffers {
        final int[] names = new int[2 * COLUMNS];
        long bytes;

        @Setup
        public void start() {
            bytes = (long) openContext() * Float.BYTES;
            glGenBuffers(names);
            for (int name : names) {
                glBindBuffer(GL_COPY_WRITE_BUFFER, name);
                glBufferData(GL_COPY_WRITE_BUFFER, bytes, GL_DYNAMIC_COPY);
            }
        }
    }

    @State(Scope.Thread)
    public static class Playing {
        @Param({"fountain:10000000", "boids:1000000", "particle-life:1000000", "slime:1000000"})
        public String scene = "";

        @Param({"gpu", "cpu"})
        public String backend = "";

        Play play;

        @Setup
        public void start() {
            Offscreen.open();
            String[] parts = scene.split(":", -1);
            long particles = Long.parseLong(parts[1]) / (Driver.current().isSoftware() ? 100 : 1);
            play = new Play(Catalogue.named(parts[0]).scaled(particles), builder -> {
                if (backend.equals("gpu")) {
                    builder.device(new Gpu());
                }
            });
            play.simulation().run(4);
            play.simulation().awaitWarmUp();
            Figures.report("millions", () -> particles / 1e6);
        }
    }

    @Benchmark
    public void scene(Playing playing) {
        playing.play.simulation().step();
        glFinish();
    }

    @Benchmark
    public void tsubu(Ours ours) {
        ours.play.simulation().step();
        glFinish();
    }

    @Benchmark
    public void copy(Buffers buffers) {
        for (int column = 0; column < COLUMNS; column++) {
            glBindBuffer(GL_COPY_READ_BUFFER, buffers.names[column]);
            glBindBuffer(GL_COPY_WRITE_BUFFER, buffers.names[COLUMNS + column]);
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, buffers.bytes);
        }
        glFinish();
    }
}
