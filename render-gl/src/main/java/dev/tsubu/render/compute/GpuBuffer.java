package dev.tsubu.render.compute;

import static org.lwjgl.opengl.GL43C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glCopyBufferSubData;
import static org.lwjgl.opengl.GL43C.glUniform3i;

import dev.tsubu.engine.spi.DeviceBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Ints in one storage buffer. */
public final class GpuBuffer implements DeviceBuffer {
    /** The binding of {@code SHARED0}. Those before it hold the arguments and a page of rows. */
    static final int FIRST_BINDING = 2;

    private final Gpu gpu;
    private int name;
    private int size;

    GpuBuffer(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Returns OpenGL's name for the buffer, which holds until it next grows. */
    public int name() {
        return name;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void reserve(int ints) {
        if (ints <= size) {
            return;
        }
        long bytes = (long) ints * Integer.BYTES;
        try (ComputeState state = new ComputeState()) {
            int larger = bytes <= gpu.largestBuffer() && gpu.hasRoomFor(bytes) ? gpu.allocate(bytes) : 0;
            if (larger == 0) {
                throw new IllegalStateException(String.format(
                        Locale.ROOT,
                        "The GPU has no room for a buffer of %,d kB: its largest is %,d kB, and it has %,d kB in all",
                        bytes >> 10,
                        gpu.largestBuffer() >> 10,
                        gpu.memory() >> 10));
            }
            if (size > 0) {
                glBindBuffer(GL_COPY_READ_BUFFER, name);
                glBindBuffer(GL_COPY_WRITE_BUFFER, larger);
                glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, (long) size * Integer.BYTES);
            }
            close();
            name = larger;
            size = ints;
        }
    }

    @Override
    public void write(int at, Object array, int count) {
        transfer(at, array, count, true);
    }

    @Override
    public void read(int at, Object array, int count) {
        transfer(at, array, count, false);
    }

    private void transfer(int at, Object array, int count, boolean toDevice) {
        Objects.checkFromIndexSize(at, count, size);
        if (count > 0) {
            try (ComputeState state = new ComputeState()) {
                Gpu.transfer(name, (long) at * Integer.BYTES, array, 0, count, toDevice);
            }
        }
    }

    @Override
    public void run(String glsl, List<DeviceBuffer> others, int[] arguments, int count) {
        List<DeviceBuffer> shared =
                Stream.concat(Stream.of(this), others.stream()).toList();
        try (ComputeState state = new ComputeState(shared.size())) {
            int part = gpu.useFormula(glsl, 0, shared, arguments).uniform("part");
            int most = gpu.pageRows(1);
            for (long done = 0; done < count; done += most) {
                int some = (int) Math.min(most, count - done);
                glUniform3i(part, (int) done, some, (int) done);
                Gpu.dispatch(some);
            }
        }
    }

    /** Binds it as the shared buffer of this number. */
    void bind(int number) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, FIRST_BINDING + number, name);
    }

    static String declaration(int number) {
        return "layout(std430, binding = " + (FIRST_BINDING + number) + ") buffer Shared" + number + " { int SHARED"
                + number + "[]; };\n";
    }

    @Override
    public void close() {
        gpu.free(name, (long) size * Integer.BYTES);
        name = 0;
        size = 0;
    }
}
