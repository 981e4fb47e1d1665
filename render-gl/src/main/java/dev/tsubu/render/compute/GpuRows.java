package dev.tsubu.render.compute;

import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glUniform1i;
import static org.lwjgl.opengl.GL43C.glUniform3i;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import dev.tsubu.render.gl.Shader;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;

/** One group's columns in storage buffers. */
public final class GpuRows implements DeviceRows {
    private static final String COMPACTION = Shader.read("compact.comp");

    /** Values that are copied to or from the heap at a time. */
    private static final int CHUNK = 1 << 20;

    private final Gpu gpu;
    private final String group;
    private Pages pages;

    /** Some rows that one draw call can take: each column's values start at its offset, in bytes, into the buffer. */
    public record Slice(int buffer, int count, ToLongFunction<Column> offset) {}

    GpuRows(Gpu gpu, String group) {
        this.gpu = gpu;
        this.group = group;
        pages = new Pages(gpu, group, List.of(), Gpu.GROUP);
    }

    public List<Slice> slices(int rows) {
        return pages.parts(0, rows).stream()
                .map(part -> new Slice(part.buffer(), part.count(), column -> pages.byteOf(column, 0)))
                .toList();
    }

    @Override
    public void shape(List<Column> columns, int kept, int rows) {
        int most = gpu.pageRows(columns.size());
        int pageRows = Math.min(
                most, Math.max(pages.pageRows, rows > most ? most : 2 * Integer.highestOneBit(Math.max(1, rows - 1))));
        Pages next = pageRows == pages.pageRows && columns.equals(pages.columns)
                ? pages
                : new Pages(gpu, group, columns, pageRows);
        // One page more, for moving rows through.
        if (!gpu.hasRoomFor((2 + (rows - 1L) / pageRows) * next.pageBytes() - pages.bytes())) {
            throw new OutOfRoomException(
                    group, rows, String.format(Locale.ROOT, "the %,d MB that the GPU has free", gpu.memory() >> 20));
        }
        try (ComputeState state = new ComputeState()) {
            if (!next.equals(pages)) {
                for (long from = 0; from < kept; from += pages.pageRows) {
                    pages.copy((int) from, (int) Math.min(pages.pageRows, kept - from), next, (int) from);
                    pages.free(from, from + 1);
                }
                close();
                pages = next;
            }
            pages.parts(kept, rows);
        }
    }

    @Override
    public List<Column> columns() {
        return pages.columns;
    }

    @Override
    public void write(Column column, Object array, int rows) {
        transfer(column, array, rows, true);
    }

    @Override
    public void read(Column column, Object array, int rows) {
        transfer(column, array, rows, false);
    }

    private void transfer(Column column, Object array, int rows, boolean toDevice) {
        try (ComputeState state = new ComputeState()) {
            for (int from = 0; from < rows; from += CHUNK) {
                for (Pages.Part part : pages.parts(from, Math.min(rows, from + CHUNK))) {
                    long start = pages.byteOf(column, part.first());
                    Gpu.transfer(part.buffer(), start, array, from + part.done(), part.count(), toDevice);
                }
            }
        }
    }

    @Override
    public void run(String glsl, List<Column> columns, List<DeviceBuffer> shared, int[] arguments, int from, int to) {
        int[] values = new int[columns.size() + arguments.length];
        Arrays.setAll(values, i -> i < columns.size() ? pages.startOf(columns.get(i)) : arguments[i - columns.size()]);
        try (ComputeState state = new ComputeState(shared.size())) {
            Shader shader = gpu.useFormula(glsl, columns.size(), shared, values);
            for (Pages.Part part : pages.parts(from, to)) {
                glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, part.buffer());
                glUniform3i(shader.uniform("part"), part.first(), part.count(), part.done());
                Gpu.dispatch(part.count());
            }
        }
    }

    @Override
    public int compact(int rows, int spared) {
        Pages spare = new Pages(gpu, group, pages.columns, pages.pageRows);
        try (ComputeState state = new ComputeState()) {
            int left = 0;
            for (Pages.Part part : pages.parts(0, rows)) {
                int[] counts = new int[(part.count() + Gpu.GROUP - 1) / Gpu.GROUP];
                sift("#define COUNTING\n" + COMPACTION, part, counts, spared);
                gpu.readArguments(counts);
                Arrays.parallelPrefix(counts, Integer::sum);
                int kept = counts[counts.length - 1];
                if (kept < part.count() || left < part.done()) {
                    glBindBufferBase(
                            GL_SHADER_STORAGE_BUFFER,
                            2,
                            spare.parts(0, 1).get(0).buffer());
                    sift(COMPACTION, part, counts, spared);
                    spare.copy(0, kept, pages, left);
                }
                left += kept;
            }
            pages.free(left + (long) pages.pageRows, Long.MAX_VALUE);
            return left;
        } finally {
            spare.free(0, Long.MAX_VALUE);
        }
    }

    private void sift(String source, Pages.Part part, int[] counts, int spared) {
        Shader shader = gpu.use(source, counts);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, part.buffer());
        glUniform1i(shader.uniform("rows"), part.count());
        glUniform1i(shader.uniform("pageRows"), pages.pageRows);
        glUniform1i(shader.uniform("columns"), pages.columns.size());
        glUniform1i(shader.uniform("marks"), pages.startOf(DEATH));
        glUniform1i(shader.uniform("spared"), spared);
        Gpu.dispatch(part.count());
    }

    @Override
    public long bytes() {
        return pages.bytes();
    }

    @Override
    public void close() {
        pages.free(0, Long.MAX_VALUE);
    }
}
