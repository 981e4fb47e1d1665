package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.systems.matter.Batches;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.matter.Room;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All links and bends, packed as ints in the order that they are solved. */
final class LinkTable {
    /** Ints in either. A link is two bodies, the bits of its length, and its kind; a bend is three bodies and its kind. */
    static final int STRIDE = 6;

    /** Where the kind is: its elasticity's place in {@link #kinds}, or {@link #GONE}. Its own number and its colour follow. */
    static final int KIND = 3;

    static final int GONE = -1;

    final Batches linkBatches = new Batches();
    final Batches bendBatches = new Batches();
    final List<Elasticity> kinds = new ArrayList<>();
    final List<SettingWatch> watches = new ArrayList<>();
    int[] links = new int[0];
    int[] bends = new int[0];

    private final List<Link> linkObjects = new ArrayList<>();
    private final List<Bend> bendObjects = new ArrayList<>();
    private final Map<Elasticity, Integer> kindOf = new HashMap<>();
    private int[] unsorted = new int[0];
    private int[] zoneOfBody = new int[0];

    int linkCount() {
        return linkObjects.size();
    }

    Link link(int slot) {
        return linkObjects.get(links[slot * STRIDE + KIND + 1]);
    }

    /** Stops the bends that have lost a link. */
    void dropBrokenBends() {
        for (int at = KIND; at < bendObjects.size() * STRIDE; at += STRIDE) {
            if (bends[at] != GONE && !bendObjects.get(bends[at + 1]).isIntact()) {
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
        unsorted = Room.of(unsorted, STRIDE * Math.max(linkObjects.size(), bendObjects.size()));

        for (int i = 0; i < linkObjects.size(); i++) {
            Link link = linkObjects.get(i);
            put(i, start(bodies, link), end(bodies, link), Float.floatToRawIntBits(link.length), link.elasticity);
        }
        // One spare at the end, for the solver to read ahead into.
        links = Room.of(links, STRIDE * (linkObjects.size() + 1));
        linkBatches.sort(unsorted, links, linkObjects.size(), STRIDE, 2, zoneOfBody, bodies.count(), zones);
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
        }
        bends = Room.of(bends, STRIDE * (bendObjects.size() + 1));
        bendBatches.sort(unsorted, bends, bendObjects.size(), STRIDE, 3, zoneOfBody, bodies.count(), zones);
    }

    private void collect(Bodies bodies) {
        linkObjects.forEach(link -> link.slot = -1);
        Stream.of(linkObjects, bendObjects, kinds, watches).forEach(List::clear);
        kindOf.clear();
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
        int at = number * STRIDE;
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
