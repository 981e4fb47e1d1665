package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.systems.matter.Batches;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.matter.Room;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All links and bends, packed as ints in the order that they are solved. */
final class LinkTable {
    /** Ints in either. A link is two bodies, the bits of its length, and its kind; a bend is three bodies and its kind. */
    static final int STRIDE = 4;

    /** Ints in either while they are sorted, with its own number and its colour. */
    private static final int SORTING = STRIDE + 2;

    /** Where the kind is: its elasticity's place in {@link #kinds}, or {@link #GONE}.  */
    static final int KIND = 3;

    static final int GONE = -1;

    final Batches linkBatches = new Batches();
    final Batches bendBatches = new Batches();
    final List<Elasticity> kinds = new ArrayList<>();
    final List<SettingWatch> watches = new ArrayList<>();
    final BitSet bendKinds = new BitSet();
    int[] links = new int[0];
    int[] bends = new int[0];

    private final List<Link> linkObjects = new ArrayList<>();
    private final List<Bend> bendObjects = new ArrayList<>();
    private final Map<Elasticity, Integer> kindOf = new HashMap<>();
    private int[] unsorted = new int[0];
    private int[] sorted = new int[0];
    private int[] zoneOfBody = new int[0];

    int linkCount() {
        return linkObjects.size();
    }

    Link link(int slot) {
        return linkObjects.get(slot);
    }

    /** Stops the bends that have lost a link. */
    void dropBrokenBends() {
        for (int at = KIND; at < bendObjects.size() * STRIDE; at += STRIDE) {
            if (bends[at] != GONE && !bendObjects.get(at / STRIDE).isIntact()) {
                bends[at] = GONE;
            }
        }
    }

    void pack(Bodies bodies) {
        collect(bodies);
        zoneOfBody = Room.of(zoneOfBody, bodies.count());
        // Cloth and ropes are numbered along their length, so runs of numbers are neighbourhoods.
        int zoneSize = Math.max(Bodies.CHUNK, 4 * Integer.highestOneBit((int) Math.sqrt(bodies.count())));
        Arrays.setAll(zoneOfBody, body -> body / zoneSize);
        int zones = bodies.count() / zoneSize + 1;
        unsorted = Room.of(unsorted, SORTING * Math.max(linkObjects.size(), bendObjects.size()));
        sorted = Room.of(sorted, unsorted.length);

        for (int i = 0; i < linkObjects.size(); i++) {
            Link link = linkObjects.get(i);
            put(i, start(bodies, link), end(bodies, link), Float.floatToRawIntBits(link.length), link.elasticity);
        }
        linkBatches.sort(unsorted, sorted, linkObjects.size(), SORTING, 2, zoneOfBody, bodies.count(), zones);
        links = keepOrder(linkObjects, links);
        for (int slot = 0; slot < linkObjects.size(); slot++) {
            link(slot).slot = slot;
        }

        for (int i = 0; i < bendObjects.size(); i++) {
            Bend bend = bendObjects.get(i);
            put(
                    i,
                    start(bodies, bend.first()),
                    start(bodies, bend.second()),
                    end(bodies, bend.second()),
                    bend.elasticity());
            bendKinds.set(unsorted[i * SORTING + KIND]);
        }
        bendBatches.sort(unsorted, sorted, bendObjects.size(), SORTING, 3, zoneOfBody, bodies.count(), zones);
        bends = keepOrder(bendObjects, bends);
    }

    /** Puts the objects in the sorted order, and returns what the solver reads of them, with a spare to read ahead into. */
    private <T> int[] keepOrder(List<T> objects, int[] old) {
        int[] packed = Room.of(old, STRIDE * (objects.size() + 1));
        List<T> byNumber = List.copyOf(objects);
        for (int slot = 0; slot < objects.size(); slot++) {
            System.arraycopy(sorted, slot * SORTING, packed, slot * STRIDE, STRIDE);
            objects.set(slot, byNumber.get(sorted[slot * SORTING + STRIDE]));
        }
        return packed;
    }

    private void collect(Bodies bodies) {
        linkObjects.forEach(link -> link.slot = -1);
        Stream.of(linkObjects, bendObjects, kinds, watches).forEach(List::clear);
        kindOf.clear();
        bendKinds.clear();
        for (BodyRange range : bodies.ranges()) {
            if (range.group().has(Links.class)) {
                Links owner = range.group().get(Links.class);
                owner.links.stream()
                        .filter(link -> link.intact && bodies.rangeOf(link.otherGroup) == null)
                        .forEach(owner::cut);
                owner.links.removeIf(link -> !link.intact);
                owner.bends.removeIf(bend -> !bend.isIntact());
                linkObjects.addAll(owner.links);
                bendObjects.addAll(owner.bends);
            }
        }
    }

    private void put(int number, int first, int second, int third, Elasticity elasticity) {
        int at = number * SORTING;
        unsorted[at] = first;
        unsorted[at + 1] = second;
        unsorted[at + 2] = third;
        unsorted[at + KIND] = kindOf.computeIfAbsent(elasticity, kind -> {
            watches.add(new SettingWatch(kind));
            kinds.add(kind);
            return kinds.size() - 1;
        });
        unsorted[at + KIND + 1] = number;
        unsorted[at + KIND + 2] = Batches.UNCOLOURED;
    }

    private static int start(Bodies bodies, Link link) {
        return requireNonNull(bodies.rangeOf(link.group)).first() + link.row;
    }

    private static int end(Bodies bodies, Link link) {
        return requireNonNull(bodies.rangeOf(link.otherGroup)).first() + link.otherRow;
    }
}
