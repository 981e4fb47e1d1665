package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.motion.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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

    private final transient Map<Group, BodyRange> ranges = new HashMap<>();
    private List<Elasticity> bendKinds = List.of();
    private List<SettingWatch> watches = List.of();
    private List<Packed> packed = List.of();
    private int bodiesVersion = -1;
    private long linksVersion;

    /** A group's links as they were when they were laid out. */
    private record Packed(Links owner, int layout) {}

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
        List<Link> allLinks =
                owners.stream().flatMap(owner -> owner.links.stream()).toList();
        List<Bend> allBends =
                owners.stream().flatMap(owner -> owner.bends.stream()).toList();
        for (Link link : allLinks) {
            link.end = requireNonNull(firsts.get(link.group)) + link.row;
            link.otherEnd = requireNonNull(firsts.get(link.otherGroup)) + link.otherRow;
        }
        bodyOf = new int[count];
        links = new Patchwork(allLinks, count);
        bends = new Patchwork(allBends, count);
        packed = owners.stream().map(owner -> new Packed(owner, owner.layout)).toList();
        bendKinds = allBends.stream().map(bend -> bend.elasticity).distinct().toList();
        watches = Stream.concat(allLinks.stream().map(link -> link.elasticity).distinct(), bendKinds.stream())
                .map(SettingWatch::new)
                .toList();
    }
}
