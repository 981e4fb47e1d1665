package dev.tsubu.engine.internal.upgrade;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.state.Integers;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts links, of which format 1 had an object for each. */
record OldLinks(Upgrade upgrade) {
    Item.Ref links(Item owner) {
        List<Item> links = upgrade.all(owner, "links");
        List<Item> bends = upgrade.all(owner, "bends");
        Map<@Nullable Object, Integer> groups = new LinkedHashMap<>();
        Map<@Nullable Object, Integer> elasticities = new LinkedHashMap<>();
        float[] lengths = new float[links.size()];
        BitSet ended = new BitSet();
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = (Float) requireNonNull(links.get(i).get("length"));
            ended.set(i, !Boolean.TRUE.equals(links.get(i).get("intact")));
        }
        Item.Ref table = upgrade.add(
                "link table",
                "numbers",
                numbers(links, "number"),
                "groups",
                places(links, "group", groups),
                "ids",
                numbers(links, "id"),
                "other groups",
                places(links, "otherGroup", groups),
                "other ids",
                numbers(links, "otherId"),
                "lengths",
                upgrade.array(lengths),
                "elasticities",
                places(links, "elasticity", elasticities),
                "bends from",
                numbers(bends.stream().map(bend -> upgrade.old(bend, "first")).toList(), "number"),
                "bends to",
                numbers(bends.stream().map(bend -> upgrade.old(bend, "second")).toList(), "number"),
                "bend elasticities",
                places(bends, "elasticity", elasticities));
        return upgrade.add(
                "link list",
                "table",
                table,
                "groups",
                upgrade.list(groups.keySet().stream()),
                "elasticities",
                upgrade.list(elasticities.keySet().stream().map(upgrade::value)),
                "ended",
                upgrade.bits(ended),
                "unreported",
                numbers(upgrade.all(owner, "cut"), "number"));
    }

    /** A cloth's first link was that from its first point to its second. */
    Item weave(Item weave) {
        @Nullable Object[] weft = upgrade.old(weave, "weft").values();
        @Nullable Object[] warp = upgrade.old(weave, "warp").values();
        BitSet intact = new BitSet();
        for (int i = 0; i < 2 * weft.length; i++) {
            Object link = (i % 2 == 0 ? weft : warp)[i / 2];
            intact.set(i, link != null && Boolean.TRUE.equals(upgrade.old(link).get("intact")));
        }
        return Upgrade.with(
                upgrade.renamed(weave),
                "lines",
                (int) (weft.length / Upgrade.number(weave, "columns")),
                "first link",
                upgrade.old(weft[0]).get("number"),
                "threads",
                upgrade.array(Arrays.copyOf(intact.toByteArray(), (weft.length + 3) / 4)));
    }

    /** Returns the solver's numbers for the ends of its links, or null if it was going to number them again. */
    Item.@Nullable Ref layout(Item table) {
        List<Item> packed = upgrade.all(table, "packed");
        if (packed.stream()
                .anyMatch(each ->
                        Upgrade.number(each, "layout") != Upgrade.number(upgrade.old(each, "owner"), "layout"))) {
            return null;
        }
        List<Item> links = packed.stream()
                .map(each -> each.get("owner"))
                .distinct()
                .flatMap(owner -> upgrade.all(upgrade.old(owner), "links").stream())
                .toList();
        return upgrade.add(
                "link layout",
                "owners",
                upgrade.list(packed.stream().map(each -> upgrade.value(each.get("owner")))),
                "bodies",
                Array.getLength(upgrade.old(table, "bodyOf").contents()),
                "ends",
                numbers(links, "end"),
                "other ends",
                numbers(links, "otherEnd"));
    }

    private static Item.Shared numbers(List<Item> all, String name) {
        return new Item.Shared(Integers.of(all, each -> Upgrade.number(each, name)));
    }

    /** Returns, for each, the place of one of its values among the distinct ones. */
    private static Item.Shared places(List<Item> all, String name, Map<@Nullable Object, Integer> distinct) {
        return new Item.Shared(
                Integers.of(all, each -> distinct.computeIfAbsent(each.get(name), absent -> distinct.size())));
    }
}
