package dev.tsubu.engine.internal.sweep;

import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.entity.GroupState;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The broad phase of bounded fields: a hashed grid of their boxes, in which each row of a block looks itself up. It only says
 * what can be skipped, so no result depends on it.
 */
public final class BoundsGrid {
    /** The rows for one bit of a mask, of which a long has enough for a block. */
    static final int GRAIN = Program.BLOCK / Long.SIZE;

    /** A box that covers more cells is not entered, and counts as near to all. */
    private static final int MOST_CELLS = 125;

    /** Added to a float, it leaves the nearest integer in the low bits. Far out, the cells that this gives grow coarser. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int FACES = 6;

    private final GroupState group;
    private final List<@Nullable Bounds> all;
    private final int dimensions;
    private final Near[] byWorker;
    private final float[][] positions = new float[3][];

    /** For each, the lower and the upper face on each axis. */
    private final float[] boxes;

    /** A bit for each that is near to all. */
    private final long[] everywhere;

    /** For each bucket, where its members end. */
    private final int[] ends;

    private int[] members = new int[0];
    private float perUnit = Float.NaN;

    /** One worker's findings for a block. */
    static final class Near {
        /** A bit for each program that must run. */
        final long[] programs;

        /** For each of those, a bit for each {@link #GRAIN} of rows. Whoever reads one clears it. */
        final long[] rows;

        private Near(int count) {
            programs = new long[(count + Long.SIZE - 1) / Long.SIZE];
            rows = new long[count];
        }
    }

    /** Takes the bounds of each program of a stretch, or null for one that has none. */
    public BoundsGrid(GroupState group, List<@Nullable Bounds> all) {
        this.group = group;
        this.all = all;
        dimensions = group.simulation.dimensions;
        byWorker = new Near[group.simulation.workers.size()];
        Arrays.setAll(byWorker, worker -> new Near(all.size()));
        boxes = new float[FACES * all.size()];
        everywhere = new long[byWorker[0].programs.length];
        ends = new int[1 + (Integer.highestOneBit(Math.max(all.size(), 256)) << (2 + dimensions))];
    }

    /** Catches up with the boxes and the table, on the simulation's thread. */
    void prepare() {
        boolean moved = Float.isNaN(perUnit);
        for (int each = 0; each < all.size(); each++) {
            Bounds bounds = all.get(each);
            for (int face = 0; bounds != null && face < 2 * dimensions; face++) {
                float now = bounds.face(face / 2, 2 * (face % 2) - 1);
                moved |= now != boxes[FACES * each + face];
                boxes[FACES * each + face] = now;
            }
        }
        if (moved) {
            build();
        }
        for (int axis = 0; axis < positions.length; axis++) {
            positions[axis] = (float[]) group.table.view(VectorColumn.POSITION.axis(axis % dimensions));
        }
    }

    /** Cells are a little larger than a typical box, by the geometric mean, which a few huge ones hardly move. */
    private void build() {
        int exponents = 0;
        int sides = 0;
        for (int face = 0; face < boxes.length; face += 2) {
            if (boxes[face + 1] - boxes[face] > 0) {
                exponents += Math.getExponent(boxes[face + 1] - boxes[face]);
                sides++;
            }
        }
        perUnit = Math.scalb(1f, -1 - exponents / Math.max(1, sides));
        Arrays.fill(ends, 0);
        Arrays.fill(everywhere, 0);
        enterAll(false);
        int total = 0;
        for (int bucket = 0; bucket < ends.length; bucket++) {
            total += ends[bucket];
            ends[bucket] = total - ends[bucket];
        }
        members = members.length >= total ? members : new int[2 * total];
        enterAll(true);
    }

    /** Counts the members of each bucket or, once each has its place, writes them. */
    private void enterAll(boolean writing) {
        for (int each = 0; each < all.size(); each++) {
            int box = FACES * each;
            int x = cell(boxes[box]);
            int y = cell(boxes[box + 2]);
            int z = cell(boxes[box + 4]);
            double across = 1.0 + cell(boxes[box + 1]) - x;
            double high = 1.0 + cell(boxes[box + 3]) - y;
            double cells = across * high * (1.0 + cell(boxes[box + 5]) - z);
            float least = Math.min(boxes[box], Math.min(boxes[box + 2], boxes[box + 4]));
            if (all.get(each) == null || cells > MOST_CELLS || !(least * perUnit > -ROUNDER)) {
                everywhere[each / Long.SIZE] |= 1L << each;
                continue;
            }
            for (int i = 0, w = (int) across, h = (int) high; i < cells; i++) {
                int place = ends[bucket(x + i % w, y + i / w % h, z + i / w / h)]++;
                if (writing) {
                    members[place] = each;
                }
            }
        }
    }

    private int cell(float coordinate) {
        return Float.floatToRawIntBits(coordinate * perUnit + ROUNDER);
    }

    /** Bucket 0 stays empty, so that each begins where the one before ends. */
    private int bucket(int x, int y, int z) {
        int hash = x * 0x9E3779B1 + y * 0x85EBCA6B + z * 0xC2B2AE35;
        return 1 + ((hash ^ (hash >>> 15)) & (ends.length - 2));
    }

    Near find(int block, int rows, int worker) {
        Near near = byWorker[worker];
        for (int word = 0; word < everywhere.length; word++) {
            near.programs[word] = everywhere[word];
            for (long bits = everywhere[word]; bits != 0; bits &= bits - 1) {
                near.rows[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = -1;
            }
        }
        for (int row = 0; row < rows; row++) {
            float x = positions[0][block + row];
            float y = positions[1][block + row];
            float z = dimensions == 3 ? positions[2][block + row] : 0;
            int bucket = bucket(cell(x), cell(y), cell(z));
            for (int place = ends[bucket - 1]; place < ends[bucket]; place++) {
                int each = members[place];
                if (isBetween(x, FACES * each) && isBetween(y, FACES * each + 2) && isBetween(z, FACES * each + 4)) {
                    near.programs[each / Long.SIZE] |= 1L << each;
                    near.rows[each] |= 1L << (row / GRAIN);
                }
            }
        }
        return near;
    }

    private boolean isBetween(float coordinate, int lowerFace) {
        return coordinate >= boxes[lowerFace] && coordinate <= boxes[lowerFace + 1];
    }
}
