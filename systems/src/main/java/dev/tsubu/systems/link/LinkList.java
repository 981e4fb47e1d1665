package dev.tsubu.systems.link;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.state.Integers;
import dev.tsubu.engine.state.Matching;
import dev.tsubu.engine.state.Stored;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot holds of {@link Links}. The table is the bulk of it, and all snapshots share one until a link is added.
 *
 * @param groups those that the table's places stand for
 * @param ended by place in the table, the links that are no longer intact
 * @param unreported the numbers of those whose end has yet to become an event
 */
@Stored("link list")
record LinkList(
        @Stored("table") Table table,
        @Stored("groups") List<Group> groups,
        @Stored("elasticities") List<Elasticity> elasticities,
        @Stored("ended") BitSet ended,
        @Stored("unreported") Integers unreported)
        implements Matching {
    /** What never changes about each link and each bend, oldest first. */
    @Stored(value = "link table", form = Stored.Form.VALUE)
    static final class Table {
        @Stored("numbers")
        private final Integers numbers;

        @Stored("groups")
        private final Integers groups;

        @Stored("ids")
        private final Integers ids;

        @Stored("other groups")
        private final Integers otherGroups;

        @Stored("other ids")
        private final Integers otherIds;

        @Stored("lengths")
        private final float[] lengths;

        @Stored("elasticities")
        private final Integers elasticities;

        @Stored("bends from")
        private final Integers bendsFrom;

        @Stored("bends to")
        private final Integers bendsTo;

        @Stored("bend elasticities")
        private final Integers bendElasticities;

        /** The links that it was made from, which a program may hold. Null if it came from a file. */
        private final transient @Nullable List<Link> origins;

        private Table(List<Link> links, List<Bend> bends, Map<Group, Integer> group, Map<Elasticity, Integer> kind) {
            origins = List.copyOf(links);
            numbers = Integers.of(links, Link::number);
            groups = Integers.of(links, link -> placeOf(link.group, group));
            ids = Integers.of(links, link -> link.id);
            otherGroups = Integers.of(links, link -> placeOf(link.otherGroup, group));
            otherIds = Integers.of(links, link -> link.otherId);
            lengths = new float[links.size()];
            IntStream.range(0, lengths.length).forEach(i -> lengths[i] = links.get(i).length);
            elasticities = Integers.of(links, link -> placeOf(link.elasticity, kind));
            bendsFrom = Integers.of(bends, bend -> bend.first.number());
            bendsTo = Integers.of(bends, bend -> bend.second.number());
            bendElasticities = Integers.of(bends, bend -> placeOf(bend.elasticity, kind));
        }

        private static <T> int placeOf(T value, Map<T, Integer> places) {
            return places.computeIfAbsent(value, absent -> places.size());
        }
    }

    /** Returns a list of these, in which none has ended. */
    static LinkList of(List<Link> links, List<Bend> bends) {
        Map<Group, Integer> groups = new LinkedHashMap<>();
        Map<Elasticity, Integer> elasticities = new LinkedHashMap<>();
        return new LinkList(
                new Table(links, bends, groups, elasticities),
                List.copyOf(groups.keySet()),
                List.copyOf(elasticities.keySet()),
                new BitSet(),
                Integers.of(List.<Link>of(), Link::number));
    }

    /** Returns it with the links' present state. */
    LinkList withEnded(List<Link> links) {
        BitSet gone = new BitSet();
        for (int i = 0; i < links.size(); i++) {
            if (!links.get(i).intact) {
                gone.set(i);
            }
        }
        return new LinkList(table, groups, elasticities, gone, unreported);
    }

    LinkList withUnreported(List<Link> cut) {
        return new LinkList(table, groups, elasticities, ended, Integers.of(cut, Link::number));
    }

    /** Whether the two differ at most in which links have ended. */
    boolean hasSameLinks(LinkList other) {
        return table.equals(other.table) && groups.equals(other.groups) && elasticities.equals(other.elasticities);
    }

    /** Pairs each elasticity with that of a link which has the same number and ends now. */
    @Override
    public void match(Object component, BiConsumer<Object, Object> pair) {
        long[] numbers = table.numbers.toArray();
        long[] id = table.ids.toArray();
        long[] otherId = table.otherIds.toArray();
        long[] elasticity = table.elasticities.toArray();
        for (int i = 0; i < numbers.length; i++) {
            Link known = ((Links) component).numbered(numbers[i]);
            if (known != null && known.id == id[i] && known.otherId == otherId[i]) {
                pair.accept(elasticities.get((int) elasticity[i]), known.elasticity);
            }
        }
    }

    /** Returns its links. Each is the object that had its number when the list was made or, failing that, has it now. */
    List<Link> links(Links owner) {
        long[] numbers = table.numbers.toArray();
        long[] group = table.groups.toArray();
        long[] id = table.ids.toArray();
        long[] otherGroup = table.otherGroups.toArray();
        long[] otherId = table.otherIds.toArray();
        long[] elasticity = table.elasticities.toArray();
        List<Link> links = new ArrayList<>(numbers.length);
        for (int i = 0; i < numbers.length; i++) {
            if (i > 0 && numbers[i] <= numbers[i - 1]) {
                throw new IllegalArgumentException("its links are out of order");
            }
            Link known = table.origins != null && table.origins.get(i).owner.equals(owner)
                    ? table.origins.get(i)
                    : owner.numbered(numbers[i]);
            Link link = known != null ? known : new Link(owner, numbers[i]);
            link.tie(groups.get((int) group[i]), id[i], groups.get((int) otherGroup[i]), otherId[i]);
            link.length = table.lengths[i];
            link.elasticity = elasticities.get((int) elasticity[i]);
            links.add(link);
        }
        return links;
    }

    /** Returns its bends, once the owner has its links. */
    List<Bend> bends(Links owner) {
        long[] from = table.bendsFrom.toArray();
        long[] to = table.bendsTo.toArray();
        long[] elasticity = table.bendElasticities.toArray();
        return IntStream.range(0, from.length)
                .mapToObj(i -> new Bend(
                        requireNonNull(owner.numbered(from[i])),
                        requireNonNull(owner.numbered(to[i])),
                        elasticities.get((int) elasticity[i])))
                .toList();
    }
}
