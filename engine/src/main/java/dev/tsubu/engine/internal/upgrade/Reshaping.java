package dev.tsubu.engine.internal.upgrade;

import dev.tsubu.engine.internal.item.Item;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Converts the items of format 1 that changed in more than their names. */
record Reshaping(Upgrade upgrade) {
    /** Returns null for an item that did not. */
    @Nullable
    Item convert(Item item) {
        OldLinks links = new OldLinks(upgrade);
        OldContacts contacts = new OldContacts(upgrade);
        return switch (Strings.CS.removeStart(item.type(), "dev.tsubu.")) {
            case "engine.internal.table.SavedRows" ->
                extend(item, "floats", columns(item, float[].class), "ints", columns(item, int[].class));
            case "systems.emit.Cues" -> extend(item, "cues", first(item, "cues"));
            case "systems.event.Events" -> extend(item, "events", first(item, "events"));
            case "systems.grid.NeighbourGrid" -> extend(item, "points", points(item));
            case "systems.link.Links" -> extend(item, "links", links.links(item));
            case "systems.link.Weave" -> links.weave(item);
            case "systems.link.LinkSolver" -> extend(item, "resume.layout", links.layout(upgrade.old(item, "table")));
            case "systems.matter.Bodies" -> extend(item, "last step", contacts.bodies(item));
            case "systems.matter.Pairs" -> extend(item, "list", contacts.pairs(item));
            default -> null;
        };
    }

    private Item extend(Item item, @Nullable Object... entries) {
        return Upgrade.with(upgrade.renamed(item), entries);
    }

    private Item.Ref columns(Item rows, Class<?> type) {
        @Nullable Object[] parts = upgrade.old(rows, "columns").values();
        return upgrade.collection(
                "java.util.Map",
                IntStream.range(0, parts.length / 2)
                        .filter(i ->
                                type.isInstance(upgrade.old(parts[2 * i + 1]).contents()))
                        .boxed()
                        .flatMap(i -> Stream.of(parts[2 * i], upgrade.value(parts[2 * i + 1]))));
    }

    /** Returns the part of a pool of objects that was in use. */
    private Item.Ref first(Item owner, String pool) {
        return upgrade.list(Arrays.stream(upgrade.old(owner, pool).values())
                .limit(Upgrade.number(owner, "count"))
                .map(upgrade::value));
    }

    private Item.Ref points(Item grid) {
        int count = (int) Upgrade.number(grid, "count");
        int[] tags = (int[]) upgrade.old(grid, "addedTags").contents();
        int[] items = IntStream.range(0, Math.min(count, tags.length / 2))
                .map(i -> tags[2 * i])
                .toArray();
        return upgrade.add(
                "grid points",
                "cell size",
                grid.get("cellSize"),
                "items",
                upgrade.array(items),
                "places",
                upgrade.array(Arrays.copyOf((float[]) upgrade.old(grid, "added").contents(), 3 * items.length)));
    }
}
