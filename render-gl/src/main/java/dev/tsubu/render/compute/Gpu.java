package dev.tsubu.render.compute;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL43C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_BUFFER_UPDATE_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_DYNAMIC_COPY;
import static org.lwjgl.opengl.GL43C.GL_INT;
import static org.lwjgl.opengl.GL43C.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL43C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL43C.GL_MAX_COMPUTE_WORK_GROUP_COUNT;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BLOCK_SIZE;
import static org.lwjgl.opengl.GL43C.GL_R32I;
import static org.lwjgl.opengl.GL43C.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_FETCH_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_VERSION;
import static org.lwjgl.opengl.GL43C.GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glBufferData;
import static org.lwjgl.opengl.GL43C.glClearBufferData;
import static org.lwjgl.opengl.GL43C.glDeleteBuffers;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;
import static org.lwjgl.opengl.GL43C.glFinish;
import static org.lwjgl.opengl.GL43C.glGenBuffers;
import static org.lwjgl.opengl.GL43C.glGetBufferParameteri64;
import static org.lwjgl.opengl.GL43C.glGetBufferSubData;
import static org.lwjgl.opengl.GL43C.glGetInteger64;
import static org.lwjgl.opengl.GL43C.glGetIntegeri;
import static org.lwjgl.opengl.GL43C.glGetString;
import static org.lwjgl.opengl.GL43C.glMapBufferRange;
import static org.lwjgl.opengl.GL43C.glMemoryBarrier;
import static org.lwjgl.opengl.GL43C.glUnmapBuffer;

import dev.tsubu.engine.Device;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import dev.tsubu.render.context.Driver;
import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.gl.Shader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/**
 * Runs a simulation's formulas as compute shaders, in the OpenGL 4.3 context that is current. The groups' columns stay
 * there and are drawn from there; reading one fetches it. Results are close to the CPU's, but not the same bits.
 *
 * <pre>{@code
 * Simulation simulation = Tsubu.in3D().device(new Gpu()).build();
 * }</pre>
 *
 * Use the simulation on the context's thread, and close it before the context.
 */
public final class Gpu implements Device {
    /** Rows in a work group. */
    static final int GROUP = 256;

    /** The most rows in a buffer, which bounds the spare one that closing gaps needs. */
    private static final int LARGEST_PAGE = 1 << 22;

    /** Programs that are kept; a scene has a handful. */
    private static final int MOST_PROGRAMS = 512;

    private static final String FORMULA = Shader.read("formula.comp");

    private final Map<Object, Shader> programs = new LinkedHashMap<>(16, 0.75f, true);
    private final int arguments;
    private final long largestBuffer;
    private final long mostGroups;
    private final long memory;
    private long used;

    /** A function {@code run}, and how many columns and shared buffers it takes. */
    private record Wrapped(String glsl, int columns, int shared) {
        String source() {
            return IntStream.range(0, shared)
                    .mapToObj(GpuBuffer::declaration)
                    .collect(Collectors.joining("", "#define COLUMNS " + columns + "\n", FORMULA + glsl));
        }
    }

    /** Throws a {@link GraphicsUnavailableException} unless the current context has OpenGL 4.3. */
    public Gpu() {
        this(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** Keeps to a size of buffer and an amount of memory, in bytes, as well as to the device's own limits. */
    public Gpu(long largestBuffer, long memory) {
        GraphicsUnavailableException.requireOpenGl33();
        if (!GL.getCapabilities().OpenGL43) {
            throw new GraphicsUnavailableException(
                    "The GPU back end needs OpenGL 4.3, for compute shaders, and this driver has "
                            + glGetString(GL_VERSION) + "; macOS never has it. Use the CPU back end",
                    null);
        }
        this.largestBuffer = Math.min(
                largestBuffer,
                Math.min(Integer.MAX_VALUE, glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE) & 0xffffffffL));
        this.memory = Math.min(memory, Driver.current().freeMemory() * 4 / 5);
        mostGroups = glGetIntegeri(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0);
        arguments = glGenBuffers();
    }

    @Override
    public DeviceRows open(String group) {
        return new GpuRows(this, group);
    }

    @Override
    public DeviceBuffer buffer() {
        return new GpuBuffer(this);
    }

    @Override
    public @Nullable String whyOnCpu(Group group) {
        return CpuBound.firstReason(group);
    }

    @Override
    public void finish() {
        glFinish();
    }

    /** Returns the most rows of so many columns that one buffer may hold and one dispatch may cover. */
    int pageRows(int columns) {
        return Integer.highestOneBit((int) Math.max(
                GROUP, Math.min(Math.min(LARGEST_PAGE, mostGroups * GROUP), largestBuffer / Integer.BYTES / columns)));
    }

    /** Whether so many more bytes would fit. */
    boolean hasRoomFor(long bytes) {
        return used + bytes <= memory;
    }

    long largestBuffer() {
        return largestBuffer;
    }

    long memory() {
        return memory;
    }

    /** Returns a buffer of zeros, or 0 if the driver has no room. */
    int allocate(long bytes) {
        int buffer = glGenBuffers();
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferData(GL_COPY_WRITE_BUFFER, bytes, GL_DYNAMIC_COPY);
        if (glGetBufferParameteri64(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE) != bytes) {
            glDeleteBuffers(buffer);
            return 0;
        }
        glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32I, GL_RED_INTEGER, GL_INT, new int[1]);
        used += bytes;
        return buffer;
    }

    void free(int buffer, long bytes) {
        glDeleteBuffers(buffer);
        used -= bytes;
    }

    /** Makes a program current, with its arguments at binding 0. */
    Shader use(String source, int[] values) {
        return use(programs.computeIfAbsent(source, key -> Shader.compute(source)), values);
    }

    /** The same for a function {@code run}, with the shared buffers bound too. */
    Shader useFormula(String glsl, int columns, List<DeviceBuffer> shared, int[] values) {
        if (shared.size() > DeviceBuffer.MOST_SHARED) {
            throw new IllegalArgumentException(
                    "A shader can share at most " + DeviceBuffer.MOST_SHARED + " buffers, not " + shared.size());
        }
        for (int i = 0; i < shared.size(); i++) {
            ((GpuBuffer) shared.get(i)).bind(i);
        }
        Wrapped wrapped = new Wrapped(glsl, columns, shared.size());
        return use(programs.computeIfAbsent(wrapped, key -> Shader.compute(wrapped.source())), values);
    }

    private Shader use(Shader shader, int[] values) {
        if (programs.size() > MOST_PROGRAMS) {
            requireNonNull(programs.remove(programs.keySet().iterator().next())).close();
        }
        shader.use();
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, arguments);
        glBufferData(GL_SHADER_STORAGE_BUFFER, values, GL_STREAM_DRAW);
        return shader;
    }

    /** Reads back what the last program left in its arguments. */
    void readArguments(int[] into) {
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, arguments);
        glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, into);
    }

    /** Copies between some of a {@code float[]} or an {@code int[]} and a buffer, from a byte of that. */
    static void transfer(int buffer, long start, Object array, int at, int count, boolean toDevice) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        ByteBuffer mapped = requireNonNull(
                glMapBufferRange(
                        GL_COPY_WRITE_BUFFER,
                        start,
                        (long) count * Integer.BYTES,
                        toDevice ? GL_MAP_WRITE_BIT : GL_MAP_READ_BIT),
                "OpenGL could not map a buffer");
        if (array instanceof float[] floats) {
            Buffer unused = toDevice
                    ? mapped.asFloatBuffer().put(floats, at, count)
                    : mapped.asFloatBuffer().get(floats, at, count);
        } else {
            Buffer unused = toDevice
                    ? mapped.asIntBuffer().put((int[]) array, at, count)
                    : mapped.asIntBuffer().get((int[]) array, at, count);
        }
        glUnmapBuffer(GL_COPY_WRITE_BUFFER);
    }

    static void dispatch(int rows) {
        glDispatchCompute((rows + GROUP - 1) / GROUP, 1, 1);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT
                | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT
                | GL_BUFFER_UPDATE_BARRIER_BIT
                | GL_TEXTURE_FETCH_BARRIER_BIT);
    }

    @Override
    public void close() {
        programs.values().forEach(Shader::close);
        glDeleteBuffers(arguments);
    }
}
