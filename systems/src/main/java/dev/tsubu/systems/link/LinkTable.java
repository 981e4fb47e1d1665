package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.systems.matter.Bodies;
import dev.tsubu.systems.matter.BodyRange;
import dev.tsubu.systems.matter.Room;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** All links and bends, in the order that they are solved. It numbers the bodies of the groups with {@link Links} alone. */
final class LinkTable {
    Patchwork links = new Patchwork(List.of(), 0);
    Patchwork bends = new Patchwork(List.of(), 0);

    /** For each of its own numbers, that among all bodies. Others come and go without its being laid out again. */
    int[] bodyOf = new int[0];

    /** The groups that have links. */
    final List<Group> groups = new ArrayList<>();

    /** In N/m. */
    float stiffestBend;

    private List<Elasticity> bendKinds = List.of();
    private List<SettingWatch> watches = List.of();
    private int numberedFor = -1;
    private List<Packed> packed = List.of();

    /** A group's links as they were when they were laid out. */
    private record Packed(Links owner, int rows, int layout) {}

    /** Catches up with what has happened since the last step. */
    void refresh(Bodies bodies) {
        if (numberedFor != bodies.version()) {
            numberedFor = bodies.version();
            number(bodies);
        }
        boolean same = packed.size() == groups.size();
        boolean changed = false;
        for (int i = 0; i < groups.size(); i++) {
            Links owner = groups.get(i).get(Links.class);
            owner.findRows();
            same = same
                    && packed.get(i).owner.equals(owner)
                    && packed.get(i).rows == groups.get(i).count()
                    && packed.get(i).layout == owner.layout;
            changed |= !owner.cut.isEmpty();
        }
        if (!same) {
            pack();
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

    private void number(Bodies bodies) {
        groups.clear();
        for (int i = 0, next = 0; i < bodies.ranges().size(); i++) {
            BodyRange range = bodies.ranges().get(i);
            if (range.group().has(Links.class)) {
                groups.add(range.group());
                bodyOf = Room.of(bodyOf, next + range.end() - range.first());
                for (int body = range.first(); body < range.end(); body++) {
                    bodyOf[next++] = body;
                }
            }
        }
    }

    private void pack() {
        Map<Group, Integer> firsts = new HashMap<>();
        int count = 0;
        for (Group group : groups) {
            firsts.put(group, count);
            count += group.count();
        }
        List<Links> owners =
                groups.stream().map(group -> group.get(Links.class)).toList();
        owners.forEach(owner -> owner.keepOnly(firsts.keySet()));
        List<Link> allLinks =
                owners.stream().flatMap(owner -> owner.links.stream()).toList();
        List<Bend> allBends =
                owners.stream().flatMap(owner -> owner.bends.stream()).toList();
        Function<Constraint, Patch.Member> numbered =
                each -> new Patch.Member(each, each.ends(group -> requireNonNull(firsts.get(group))));
        links = new Patchwork(allLinks.stream().map(numbered).toList(), count);
        bends = new Patchwork(allBends.stream().map(numbered).toList(), count);
        packed = groups.stream()
                .map(group -> new Packed(group.get(Links.class), group.count(), group.get(Links.class).layout))
                .toList();
        bendKinds = allBends.stream().map(bend -> bend.elasticity).distinct().toList();
        watches = Stream.concat(allLinks.stream().map(link -> link.elasticity).distinct(), bendKinds.stream())
                .map(SettingWatch::new)
                .toList();
    }
}
