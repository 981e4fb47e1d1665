package dev.tsubu.render.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glGenBuffers;
import static org.lwjgl.opengl.GL43C.glGetIntegeri;

import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import dev.tsubu.render.GlTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;

class GpuBufferTest extends GlTest {
    @BeforeEach
    void needsComputeShaders() {
        assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
    }

    @Test
    void shadersOverRowsAndOverIndicesShareBuffersAndLeaveTheHostsBindings() {
        int hosts = glGenBuffers();
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 3, hosts);
        try (Gpu gpu = new Gpu(4096, Long.MAX_VALUE);
                DeviceRows rows = gpu.open("rows");
                DeviceBuffer sums = gpu.buffer();
                DeviceBuffer steps = gpu.buffer()) {
            sums.reserve(1);
            sums.write(0, new int[] {7}, 1);
            sums.reserve(3);
            steps.reserve(1);
            steps.write(0, new int[] {2}, 1);
            sums.run(
                    "void run(int index) { atomicAdd(SHARED0[1], index * SHARED1[0] + ARGUMENT(0)); }",
                    List.of(steps),
                    new int[] {1},
                    3000);
            rows.shape(List.of(DeviceRows.DEATH), 0, 3000);
            rows.run(
                    "void run(int row) { atomicMax(SHARED1[2], NUMBER); }",
                    List.of(),
                    List.of(steps, sums),
                    new int[0],
                    0,
                    3000);
            int[] read = new int[3];
            sums.read(0, read, 3);
            assertThat(read).containsExactly(7, 3000 * 3000, 2999);
            assertThatThrownBy(() -> sums.reserve(2000)).hasMessageContaining("no room");
        }
        assertThat(glGetIntegeri(GL_SHADER_STORAGE_BUFFER_BINDING, 3)).isEqualTo(hosts);
    }
}
