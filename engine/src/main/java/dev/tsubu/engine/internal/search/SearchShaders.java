package dev.tsubu.engine.internal.search;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The GLSL of a {@link DeviceSearch}. Its buffer, {@code INDEX}, holds a header; then where each bucket of cells begins and
 * how many points it has; then a record for each point, by bucket.
 */
final class SearchShaders {
    /** The ints before the buckets. */
    static final int HEADER = 12;

    /** The ints of a record before its columns: the position, the cell and the number of the point. */
    static final int RECORD = 7;

    /**
     * Cells are as wide as the usual reach. That is near the geometric mean of a sample, since the bits of a float go as its
     * logarithm.
     */
    static final String COMMON = """
            #define POINTS INDEX[0]
            #define REACH_SUM INDEX[1]
            #define REACH_COUNT INDEX[2]
            #define BUCKETS INDEX[3]
            #define FIRST_OWN INDEX[4]
            #define PERIOD intBitsToFloat(ivec3(INDEX[5], INDEX[6], INDEX[7]))
            #define START(bucket) INDEX[HEADER + 2 * (bucket)]
            #define COUNT(bucket) INDEX[HEADER + 2 * (bucket) + 1]
            #define RECORD_AT(slot) (HEADER + 2 * BUCKETS + WIDTH * (slot))

            vec3 perUnit;
            ivec3 around; // the cells across the box, or 0 on an axis that does not repeat

            void fitCells() {
                float width = REACH_COUNT == 0 ? 1.0 : 1.001 * intBitsToFloat((REACH_SUM / REACH_COUNT + 1) << 16);
                for (int axis = 0; axis < 3; axis++) {
                    around[axis] = PERIOD[axis] > 0.0 ? int(clamp(PERIOD[axis] / width, 1.0, 1e9)) : 0;
                    perUnit[axis] = around[axis] > 0 ? float(around[axis]) / PERIOD[axis] : 1.0 / width;
                }
            }

            ivec3 cellAt(vec3 place) {
                precise vec3 cell = floor(place * perUnit);
                return ivec3(clamp(cell, -1e9, 1e9));
            }

            int wrapped(int cell, int cells) {
                return cells == 0 ? cell : cell >= 0 ? cell % cells : cells - 1 - (-1 - cell) % cells;
            }

            ivec3 inBox(ivec3 cell) {
                return ivec3(wrapped(cell.x, around.x), wrapped(cell.y, around.y), wrapped(cell.z, around.z));
            }

            int bucketOf(ivec3 cell) {
                uint line = uint(cell.y) * 0x9e3779b1u + uint(cell.z) * 0x85ebca77u;
                return int(uint(cell.x) + (line ^ (line >> 15))) & (BUCKETS - 1);
            }

            bool isFinite(ivec3 bits) {
                return all(notEqual(bits & 0x7f800000, ivec3(0x7f800000)));
            }
            """;

    /** Takes the header as its arguments. */
    static final String CLEARING = "void run(int at) { INDEX[at] = at < HEADER ? ARGUMENT(at) : 0; }";

    /** Takes the column of reaches, and the stride of the sample. */
    static final String SAMPLING = """
            void run(int row) {
                if (NUMBER % ARGUMENT(0) == 0 && CELL(0) > 0 && CELL(0) < 0x7f000000) {
                    atomicAdd(REACH_SUM, CELL(0) >> 16);
                    atomicAdd(REACH_COUNT, 1);
                }
            }
            """;

    /**
     * Counts the points of each bucket and, if {@code FILLS}, writes their records. It takes the death marks, the axes and
     * the columns to record; and the present mark and the number of the first point.
     */
    static final String LISTING = """
            void run(int row) {
                ivec3 place = ivec3(CELL(1), CELL(2), AXES == 3 ? CELL(AXES) : 0);
                if ((CELL(0) != 0 && CELL(0) != ARGUMENT(0)) || !isFinite(place)) {
                    return;
                }
                fitCells();
                ivec3 cell = inBox(cellAt(intBitsToFloat(place)));
                int rank = atomicAdd(COUNT(bucketOf(cell)), 1);
            #ifdef FILLS
                int at = RECORD_AT(START(bucketOf(cell)) + rank);
                for (int axis = 0; axis < 3; axis++) {
                    INDEX[at + axis] = place[axis];
                    INDEX[at + 3 + axis] = cell[axis];
                }
                INDEX[at + 6] = ARGUMENT(1) + NUMBER;
                for (int i = 0; i < WIDTH - RECORD; i++) {
                    INDEX[at + RECORD + i] = CELL(1 + AXES + i);
                }
            #endif
            }
            """;

    /** Buckets need not be in order, so there is no prefix sum. */
    static final String ALLOTTING = """
            void run(int bucket) {
                START(bucket) = COUNT(bucket) == 0 ? 0 : atomicAdd(POINTS, COUNT(bucket));
                COUNT(bucket) = 0;
            }
            """;

    /**
     * Calls the formula's {@code visit} for each point in reach. A reach that covers more cells than there are points takes
     * them all as one.
     */
    static final String VISITING = """
            void visitNear(int row, ivec3 place, float reach) {
                fitCells();
                vec3 here = intBitsToFloat(place);
                vec3 period = PERIOD;
                vec3 span = 1.0001 * vec3(reach, reach, AXES == 3 ? reach : 0.0);
                ivec3 low = cellAt(here - span);
                ivec3 cells = cellAt(here + span) - low + 1;
                for (int axis = 0; axis < 3; axis++) {
                    cells[axis] = around[axis] > 0 ? min(cells[axis], around[axis]) : cells[axis];
                }
                bool whole = float(cells.x) * float(cells.y) * float(cells.z) > float(POINTS);
                for (int i = 0, turns = whole ? 1 : cells.x * cells.y * cells.z; i < turns; i++) {
                    ivec3 cell = inBox(low + ivec3(i % cells.x, i / cells.x % cells.y, i / cells.x / cells.y));
                    int at = RECORD_AT(whole ? 0 : START(bucketOf(cell)));
                    for (int end = at + WIDTH * (whole ? POINTS : COUNT(bucketOf(cell))); at < end; at += WIDTH) {
                        offset = intBitsToFloat(ivec3(INDEX[at], INDEX[at + 1], INDEX[at + 2])) - here;
                        offset -= mix(vec3(0.0), period * floor(offset / period + 0.5), greaterThan(around, ivec3(0)));
                        if (dot(offset, offset) <= span.x * span.x
                                && (whole || cell == ivec3(INDEX[at + 3], INDEX[at + 4], INDEX[at + 5]))) {
                            visit(row, at);
                        }
                    }
                }
            }
            """;

    private SearchShaders() {}

    /** Returns the header as it starts, in the order in which {@link #COMMON} names its parts. */
    static int[] header(int buckets, int firstOwn, Search.@Nullable Box box, int dimensions) {
        IntStream period = IntStream.range(0, box == null ? 0 : dimensions)
                .map(axis ->
                        Float.floatToRawIntBits(requireNonNull(box).size().get().get(axis)));
        return Arrays.copyOf(
                IntStream.concat(IntStream.of(0, 0, 0, buckets, firstOwn), period)
                        .toArray(),
                HEADER);
    }
}
