package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Mesh;
import dev.tsubu.systems.matter.Matter;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Lengths;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Lets a group's particles be linked, to each other and to those of other groups, and holds the links that start in it. */
@Stored("links")
public final class Links extends Component implements Matter, Mesh {

    @Setting(
            doc = "least substeps; a rigid link's give falls as their square",
            min = 1,
            max = Pace.MAX_SUBSTEPS,
            usual = {1, 40})
    public int substeps = 10;

    final transient List<Link> links = new ArrayList<>();
    final transient List<Bend> bends = new ArrayList<>();

    /** Those that were cut since the solver last looked. */
    final transient List<Link> cut = new ArrayList<>();

    /** Changes when there is a new link or bend, which the solver must lay out. */
    transient int layout;

    @Stored("links made")
    long made;

    private final transient Map<Group, RowIndex> indexOf = new HashMap<>();
    private final transient List<RowIndex> indices = new ArrayList<>();
    private transient int version;
    private transient int linesVersion = -1;
    private transient int[] lines = new int[0];

    /** The links and bends as a snapshot last listed them, while none has come or gone since. */
    private transient @Nullable LinkList saved;

    private transient int savedVersion;

    /** Links two particles at their present distance. Either group gets this component if it has none. */
    public static Link join(Group group, int row, Group otherGroup, int otherRow, Elasticity elasticity) {
        float distance = group.position(row, new Vector3f()).distance(otherGroup.position(otherRow, new Vector3f()));
        return join(group, row, otherGroup, otherRow, distance, elasticity);
    }

    /** Links two particles, with a rest length in metres. */
    public static Link join(Group group, int row, Group otherGroup, int otherRow, float length, Elasticity elasticity) {
        Lengths.sizes("A link's length", length);
        if (group.equals(otherGroup) && row == otherRow) {
            throw new IllegalArgumentException(
                    "A link needs two particles, but both ends are row " + row + " of " + group);
        } else if (!group.simulation().equals(otherGroup.simulation())) {
            throw new IllegalArgumentException(
                    "A link cannot join " + group + " to " + otherGroup + " of another simulation");
        } else if (!Frame.isShared(group, otherGroup)) {
            throw new IllegalArgumentException(
                    "A link cannot join " + group + " to " + otherGroup + " in another Frame");
        }
        Links owner = of(group);
        of(otherGroup);
        owner.findRows();
        owner.watch(group);
        owner.watch(otherGroup);
        Link link = new Link(owner, owner.made);
        link.tie(group, group.id(row), otherGroup, otherGroup.id(otherRow));
        link.row = row;
        link.otherRow = otherRow;
        link.length = length;
        link.elasticity = elasticity;
        owner.made++;
        owner.saved = null;
        owner.links.add(link);
        owner.layout++;
        owner.version++;
        group.wake();
        return link;
    }

    /** Returns the group's component, which it adds if there is none. */
    public static Links of(Group group) {
        if (!group.has(Velocity.class)) {
            throw new IllegalArgumentException(
                    "Links need a Velocity in " + group + "; to hold a particle still, add a Pin too");
        } else if (!group.has(Links.class)) {
            group.add(new Links());
        }
        return group.get(Links.class);
    }

    /** Returns the links that are intact, oldest first. */
    public List<Link> intact() {
        findRows();
        return links.stream().filter(link -> link.intact).toList();
    }

    /** Cuts every link that passes within a distance of a point, and returns how many. */
    public int cutNear(Vector3fc point, float distance) {
        Vector3f from = new Vector3f();
        Vector3f along = new Vector3f();
        int before = cut.size();
        for (Link link : intact()) {
            link.group.position(link.row, from).sub(point);
            link.otherGroup.position(link.otherRow, along).sub(point).sub(from);
            float share = Math.max(0, Math.min(1, -from.dot(along) / Math.max(along.lengthSquared(), 1e-30f)));
            if (from.add(along.mul(share)).length() <= distance) {
                cut(link);
            }
        }
        return cut.size() - before;
    }

    @Override
    public int substeps() {
        return substeps;
    }

    @Override
    public int[] lines(Group group) {
        if (linesVersion != version()) {
            linesVersion = version;
            lines = intact().stream()
                    .filter(link -> link.otherGroup.equals(group))
                    .flatMapToInt(link -> IntStream.of(link.row, link.otherRow))
                    .toArray();
        }
        return lines;
    }

    /** Changes whenever a link comes or goes, or its rows move. */
    int version() {
        findRows();
        return version;
    }

    void bend(Link first, Link second, Elasticity elasticity) {
        bends.add(new Bend(first, second, elasticity));
        saved = null;
        layout++;
    }

    boolean isIn(Group group) {
        return group.isAlive() && group.has(Links.class) && equals(group.get(Links.class));
    }

    /** Returns the link of this number, unless it was forgotten or, after a restore, was never made. */
    @Nullable
    Link numbered(long number) {
        // It is in its own place until an earlier one is forgotten.
        int place =
                number >= 0 && number < links.size() && links.get((int) number).number() == number
                        ? (int) number
                        : Collections.binarySearch(
                                links, new Link(this, number), Comparator.comparingLong(Link::number));
        return place < 0 ? null : links.get(place);
    }

    @Stored("links")
    LinkList save() {
        findRows();
        if (saved == null || savedVersion != version) {
            saved = (saved != null ? saved : LinkList.of(links, bends)).withEnded(links);
            savedVersion = version;
        }
        return saved.withUnreported(cut.stream()
                .filter(link -> link.equals(numbered(link.number())))
                .toList());
    }

    @Stored("links")
    void load(LinkList list) {
        if (saved == null || !saved.hasSameLinks(list)) {
            List<Link> restored = list.links(this);
            links.clear();
            links.addAll(restored);
            bends.clear();
            bends.addAll(list.bends(this));
            saved = null;
            layout++;
        }
        for (int i = 0; i < links.size(); i++) {
            links.get(i).intact = !list.ended().get(i);
        }
        cut.clear();
        Arrays.stream(list.unreported().toArray()).forEach(number -> cut.add(requireNonNull(numbered(number))));
        indexOf.clear();
        indices.clear();
        list.groups().forEach(this::watch);
        indices.forEach(RowIndex::forget);
        version++;
    }

    void cut(Link link) {
        link.intact = false;
        cut.add(link);
        version++;
        link.group.wake();
    }

    /** Cuts the links to any other groups than these, and forgets all that have ended. */
    void keepOnly(Set<Group> linked) {
        links.stream()
                .filter(link -> link.intact && !linked.contains(link.otherGroup))
                .forEach(this::cut);
        saved = null;
        links.removeIf(link -> !link.holds());
        bends.removeIf(bend -> !bend.holds());
    }

    /** Follows the ends to their present rows, and ends the links whose particles are gone. */
    void findRows() {
        boolean moved = false;
        for (int i = 0; i < indices.size(); i++) {
            moved |= indices.get(i).refresh();
        }
        for (int i = 0; moved && i < links.size(); i++) {
            Link link = links.get(i);
            link.row = requireNonNull(indexOf.get(link.group)).follow(link.id, link.row);
            link.otherRow = requireNonNull(indexOf.get(link.otherGroup)).follow(link.otherId, link.otherRow);
            link.intact &= link.row >= 0 && link.otherRow >= 0;
        }
        if (moved) {
            version++;
        }
    }

    private void watch(Group group) {
        if (!indexOf.containsKey(group)) {
            indices.add(new RowIndex(group));
            indexOf.put(group, indices.get(indices.size() - 1));
        }
    }
}
