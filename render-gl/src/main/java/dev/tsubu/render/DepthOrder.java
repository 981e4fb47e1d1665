package dev.tsubu.render;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.look.Drawn;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Orders the particles of any number of groups from far to near. Equal depths keep the order of the groups and of their rows.
 */
final class DepthOrder {

    /** The most changes of group that are followed exactly. Past that, each of so many slices is drawn group by group. */
    private static final int MOST_RUNS = 128;

    private final RadixSort sorter = new RadixSort();

    /** The depth in the high half, and the particle's number among all in the low one. */
    private long[] keys = new long[0];

    private int[] rows = new int[0];

    /** Returns what to draw, in turn. It holds until the next call. */
    List<Selection> of(List<Group> groups, Matrix4fc viewProjection) {
        int[] firsts = new int[groups.size() + 1];
        for (int g = 0; g < groups.size(); g++) {
            firsts[g + 1] = Math.addExact(firsts[g], groups.get(g).count());
        }
        int count = firsts[groups.size()];
        if (keys.length < count) {
            keys = new long[count + count / 4];
            rows = new int[keys.length];
        }
        for (int g = 0; g < groups.size(); g++) {
            measure(groups.get(g), viewProjection, firsts[g]);
        }
        sorter.sort(keys, count);
        return select(groups, firsts);
    }

    private void measure(Group group, Matrix4fc viewProjection, int first) {
        // Clip z rises with distance in any projection but a reversed one, which is in perspective and so has w.
        int depthRow = viewProjection.getRow(3, new Vector3f()).equals(0, 0, 0) ? 2 : 3;
        Vector3f away = viewProjection.getRow(depthRow, new Vector3f());
        boolean deep = group.has(VectorColumn.POSITION.z());
        float[] x = group.floats(VectorColumn.POSITION.x());
        float[] y = group.floats(VectorColumn.POSITION.y());
        float[] z = deep ? group.floats(VectorColumn.POSITION.z()) : y;
        float alongZ = deep ? away.z : 0;
        float origin = away.dot(Drawn.origin(group)) + viewProjection.get(3, depthRow);
        for (int row = 0, count = group.count(); row < count; row++) {
            // Adding zero turns −0 into 0. The key is a signed integer that falls as the depth rises.
            int bits = Float.floatToRawIntBits(away.x * x[row] + away.y * y[row] + alongZ * z[row] + origin + 0f);
            keys[first + row] = (long) ~(bits ^ (bits >> 31 >>> 1)) << Integer.SIZE | (first + row);
        }
    }

    private List<Selection> select(List<Group> groups, int[] firsts) {
        int count = firsts[groups.size()];
        List<Integer> cuts = new ArrayList<>(List.of(0));
        for (int i = 1; groups.size() > 1 && i < count && cuts.size() <= MOST_RUNS; i++) {
            if (groupAt(i, firsts) != groupAt(i - 1, firsts)) {
                cuts.add(i);
            }
        }
        if (cuts.size() > MOST_RUNS) {
            cuts.clear();
            IntStream.range(0, MOST_RUNS).forEach(slice -> cuts.add((int) ((long) count * slice / MOST_RUNS)));
        }
        cuts.add(count);
        List<Selection> selections = new ArrayList<>();
        int[] next = firsts.clone();
        for (int slice = 1; slice < cuts.size(); slice++) {
            int[] before = next.clone();
            for (int i = cuts.get(slice - 1), end = cuts.get(slice); i < end; i++) {
                int g = groupAt(i, firsts);
                rows[next[g]++] = (int) keys[i] - firsts[g];
            }
            IntStream.range(0, groups.size())
                    .filter(g -> next[g] > before[g])
                    .forEach(g ->
                            selections.add(new Selection(groups.get(g), IntBuffer.wrap(rows), before[g], next[g])));
        }
        return selections;
    }

    /** No group is empty, so the firsts all differ. */
    private int groupAt(int place, int[] firsts) {
        if (firsts.length == 2) {
            return 0;
        }
        int found = Arrays.binarySearch(firsts, (int) keys[place]);
        return found >= 0 ? found : -found - 2;
    }
}
