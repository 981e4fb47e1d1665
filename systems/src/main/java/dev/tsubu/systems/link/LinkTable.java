package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.engine.state.Integers;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.BodyRange;
import dev.tsubu.systems.motion.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All links and bends, in the order that they are solved. It numbers their particles when it lays them out, and does that
 * again only for a new link: births, deaths and cuts change just what the numbers stand for.
 */
final class LinkTable {
    Patchwork links = new Patchwork(List.of(), 0);
    Patchwork bends = new Patchwork(List.of(), 0);

    /** For each of its numbers the body, which is {@link Bodies#spare()} once no intact link ends there. */
    int[] bodyOf = new int[0];

    /** The component of each group that has links. */
    final List<Links> owners = new ArrayList<>();

    /** In N/m. */
    float stiffestBend;

    private final Map<Group, BodyRange> ranges = new HashMap<>();
    private List<Elasticity> bendKinds = List.of();
    /** Null until the first refresh after the links are laid out. */
    private @Nullable List<SettingWatch> watches;

    private List<Packed> packed = List.of();
    private int bodiesVersion = -1;
    private long linksVersion;

    /** The layout as a snapshot last had it, while it has not changed since. */
    private @Nullable Layout saved;

    /** A group's links as they were when they were laid out. */
    private record Packed(Links owner, int layout) {}

    /**
     * All that the order of solving follows from.
     *
     * @param bodies how many numbers there are
     * @param ends of each of the owners' links in turn
     */
    @Stored("link layout")
    record Layout(
            @Stored("owners") List<Links> owners,
            @Stored("bodies") int bodies,
            @Stored("ends") Integers ends,
            @Stored("other ends") Integers otherEnds) {}

    /** Returns null if the next refresh is to lay the links out again. */
    @Nullable
    Layout save() {
        if (!isLaidOut()) {
            return null;
        } else if (saved == null) {
            List<Links> all = packed.stream().map(Packed::owner).toList();
            List<Link> each = linksOf(all.stream().distinct().toList());
            saved = new Layout(
                    all, bodyOf.length, Integers.of(each, link -> link.end), Integers.of(each, link -> link.otherEnd));
        }
        return saved;
    }

    void load(@Nullable Layout layout) {
        linksVersion = -1;
        if (layout != null && layout.equals(saved) && isLaidOut()) {
            return;
        }
        List<Link> all = layout == null
                ? List.of()
                : linksOf(layout.owners.stream().distinct().toList());
        // So sparse a numbering is not worth its memory, and the links get a new one.
        if (layout == null || layout.bodies > 64L * all.size() + (1 << 20)) {
            layOut(List.of(), 0);
            return;
        }
        long[] ends = layout.ends.toArray();
        long[] otherEnds = layout.otherEnds.toArray();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).end = (int) Objects.checkIndex(ends[i], layout.bodies);
            all.get(i).otherEnd = (int) Objects.checkIndex(otherEnds[i], layout.bodies);
        }
        layOut(layout.owners, layout.bodies);
    }

    private boolean isLaidOut() {
        return !packed.isEmpty() && packed.stream().allMatch(each -> each.layout == each.owner.layout);
    }

    private static List<Link> linksOf(List<Links> all) {
        return all.stream().flatMap(owner -> owner.links.stream()).toList();
    }

    /** Catches up with what has happened since the last step. */
    void refresh(Bodies bodies) {
        findOwners(bodies);
        boolean same = packed.size() == owners.size();
        long version = 0;
        for (int i = 0; i < owners.size(); i++) {
            Links owner = owners.get(i);
            same = same && packed.get(i).owner.equals(owner) && packed.get(i).layout == owner.layout;
            version += owner.version();
        }
        if (!same) {
            pack(bodies);
        }
        boolean changed = !same || version != linksVersion;
        linksVersion = version;
        if (changed || bodiesVersion != bodies.version()) {
            bodiesVersion = bodies.version();
            changed |= findBodies(bodies);
        }
        if (watches == null) {
            watches = Stream.concat(linksOf(owners).stream().map(link -> link.elasticity), bendKinds.stream())
                    .distinct()
                    .map(SettingWatch::new)
                    .toList();
            changed = true;
        }
        for (int i = 0; i < watches.size(); i++) {
            changed |= watches.get(i).poll();
        }
        if (changed) {
            links.tune();
            bends.tune();
            stiffestBend = bendKinds.stream().map(kind -> kind.stiffness).reduce(0f, Math::max);
        }
    }

    private void findOwners(Bodies bodies) {
        owners.clear();
        for (int i = 0; i < bodies.ranges().size(); i++) {
            BodyRange range = bodies.ranges().get(i);
            if (range.group().has(Links.class)) {
                owners.add(range.group().get(Links.class));
                ranges.put(range.group(), range);
            }
        }
    }

    /** Cuts the links whose ends have come to be in different frames, and returns whether there were any. */
    private boolean findBodies(Bodies bodies) {
        boolean anyCut = false;
        Arrays.fill(bodyOf, bodies.spare());
        for (int i = 0; i < owners.size(); i++) {
            List<Link> own = owners.get(i).links;
            for (int n = 0; n < own.size(); n++) {
                Link link = own.get(n);
                if (link.intact
                        && !link.group.equals(link.otherGroup)
                        && !Frame.isShared(link.group, link.otherGroup)) {
                    link.owner.cut(link);
                    anyCut = true;
                } else if (link.intact) {
                    bodyOf[link.end] = requireNonNull(ranges.get(link.group)).first() + link.row;
                    bodyOf[link.otherEnd] =
                            requireNonNull(ranges.get(link.otherGroup)).first() + link.otherRow;
                }
            }
        }
        return anyCut;
    }

    private void pack(Bodies bodies) {
        Map<Group, Integer> firsts = new HashMap<>();
        int count = 0;
        for (BodyRange range : bodies.ranges()) {
            if (range.group().has(Links.class)) {
                firsts.put(range.group(), count);
                count += range.group().count();
            }
        }
        ranges.keySet().retainAll(firsts.keySet());
        owners.forEach(owner -> owner.keepOnly(firsts.keySet()));
        for (Link link : linksOf(owners)) {
            link.end = requireNonNull(firsts.get(link.group)) + link.row;
            link.otherEnd = requireNonNull(firsts.get(link.otherGroup)) + link.otherRow;
        }
        layOut(owners, count);
    }

    private void layOut(List<Links> all, int count) {
        List<Bend> allBends =
                all.stream().flatMap(owner -> owner.bends.stream()).toList();
        bodyOf = new int[count];
        links = new Patchwork(linksOf(all), count);
        bends = new Patchwork(allBends, count);
        packed = all.stream().map(owner -> new Packed(owner, owner.layout)).toList();
        bendKinds = allBends.stream().map(bend -> bend.elasticity).distinct().toList();
        watches = null;
        saved = null;
    }
}
