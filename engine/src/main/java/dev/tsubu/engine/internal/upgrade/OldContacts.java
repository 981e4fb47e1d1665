package dev.tsubu.engine.internal.upgrade;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.item.Item;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts the bodies and the pairs of the solvers, of which format 1 had all the working arrays. */
record OldContacts(Upgrade upgrade) {
    // A body had a start and a move in eight floats, and a pair had two bodies and a colour.
    private static final int BODY = 8;
    private static final int MOVE = 4;
    private static final int PAIR = 3;

    Item.Ref bodies(Item bodies) {
        float[] data = (float[]) upgrade.old(bodies, "data").contents();
        int count = (int) Math.min(Upgrade.number(bodies, "count"), data.length / BODY);
        Stream<Item.Ref> ends = IntStream.range(0, 3).mapToObj(axis -> {
            float[] along = new float[count];
            for (int body = 0; body < count; body++) {
                along[body] = data[BODY * body + axis] + data[BODY * body + MOVE + axis];
            }
            return upgrade.array(along);
        });
        return upgrade.add(
                "body places",
                "groups",
                upgrade.list(upgrade.all(bodies, "ranges").stream()
                        .map(range -> upgrade.add(
                                "body range",
                                "group",
                                range.get("group"),
                                "count",
                                range.get("count"),
                                "removed",
                                range.get("removed")))),
                "ends",
                upgrade.list(ends));
    }

    /** Returns null if the list was going to be made afresh. */
    Item.@Nullable Ref pairs(Item pairs) {
        Item bodies = upgrade.old(pairs, "bodies");
        if (Upgrade.number(pairs, "version") != Upgrade.number(bodies, "version")
                || !upgrade.all(bodies, "ranges").stream().allMatch(this::hasSameComponents)) {
            return null;
        }
        int[] listed = (int[]) upgrade.old(pairs, "pairs").contents();
        int count = Boolean.TRUE.equals(pairs.get("ordered"))
                ? (int) Math.min(Upgrade.number(pairs, "count"), listed.length / PAIR)
                : 0;
        byte[] colours = new byte[count];
        IntStream.range(0, count).forEach(pair -> colours[pair] = (byte) listed[PAIR * pair + 2]);
        return upgrade.add(
                "pair list",
                "bodies",
                upgrade.array(IntStream.range(0, 2 * count)
                        .map(end -> listed[PAIR * (end / 2) + end % 2])
                        .toArray()),
                "anchors",
                upgrade.list(upgrade.all(pairs, "anchors").stream().limit(3).map(axis -> first(axis, count))),
                "resume.colours",
                upgrade.array(colours),
                "resume.margin",
                pairs.get("margin"),
                "resume.listed at",
                first(upgrade.old(pairs, "listed"), 4 * Upgrade.number(bodies, "count")));
    }

    /** Whether a group still has the components that it had when it was last solved. One that is all code has no place. */
    private boolean hasSameComponents(Item range) {
        long serial = ((Item.Entity) requireNonNull(range.get("group"))).serial();
        Set<Object> now = upgrade.components.getOrDefault(serial, Set.of());
        @Nullable Object[] then = upgrade.old(range, "components").values();
        return then.length == now.size()
                && Arrays.stream(then).allMatch(each -> !(each instanceof Item.Ref ref) || now.contains(ref.index()));
    }

    private Item.Ref first(Item array, long length) {
        float[] all = (float[]) array.contents();
        return upgrade.array(Arrays.copyOf(all, (int) Math.min(all.length, length)));
    }
}
