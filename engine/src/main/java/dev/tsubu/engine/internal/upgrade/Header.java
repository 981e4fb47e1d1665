package dev.tsubu.engine.internal.upgrade;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.item.Item;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Converts the first list of format 1: the engine's own state, whose numbers are places in the second. */
record Header(Upgrade header, Upgrade objects) {
    Item convert() {
        Item saved = header.old(new Item.Ref(0));
        return Upgrade.with(
                header.renamed(saved),
                "clock",
                place(saved.get("clock")),
                "systems",
                header.list(header.all(saved, "systems").stream()
                        .map(system -> header.add(
                                "system", "enabled", system.get("enabled"), "item", place(system.get("item"))))),
                "entities",
                header.list(header.all(saved, "entities").stream().map(this::entity)));
    }

    private int place(@Nullable Object old) {
        Item.Ref ref = new Item.Ref((Integer) requireNonNull(old));
        return ((Item.Ref) requireNonNull(objects.value(ref))).index();
    }

    private Item.Ref entity(Item entity) {
        objects.components.put(
                Upgrade.number(entity, "serial"),
                Arrays.stream(header.old(entity, "components").values()).collect(Collectors.toSet()));
        return header.add(
                "entity",
                "serial",
                entity.get("serial"),
                "changed at",
                entity.get("changedAt"),
                "components",
                header.list(
                        Arrays.stream(header.old(entity, "components").values()).map(this::place)),
                "group",
                header.value(entity.get("particles")));
    }
}
