package dev.tsubu.systems.collide;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Keeps a simulation's tables of colliders up to date. Groups that the same colliders touch share a table. */
final class Colliders {
    final Impulses impulses = new Impulses();

    private final Simulation simulation;
    private final ShapeStore store;
    private final Entry.Scratch scratch = new Entry.Scratch();
    private Map<Handle, Entry> entryOf = new HashMap<>();
    private Map<Set<Object>, ColliderTable> tableOf = new HashMap<>();
    private Map<Group, View> viewOf = new HashMap<>();

    // Those that touch any group, as lists that a step can go through without garbage.
    private List<Entry> entries = List.of();
    private List<ColliderTable> tables = List.of();
    private List<View> views = List.of();
    private int structure = -1;

    /** What one group's formulas read. It outlasts their tables, so that they need not be defined again. */
    static final class View {
        final Group group;
        final Impulses impulses;
        final List<Supplier<float[]>> arrays;

        ColliderTable table;

        /** All that its colliders have ever needed. */
        Kinds kinds;

        private View(Group group, ColliderTable table, ShapeStore store, Impulses impulses) {
            this.group = group;
            this.impulses = impulses;
            this.table = table;
            arrays = List.of(() -> this.table.cells(), store::cells);

            kinds = new Kinds(group.simulation().dimensions(), 0, List.of());
        }
    }

    Colliders(Simulation simulation) {
        this.simulation = simulation;
        store = new ShapeStore(simulation.dimensions());
    }

    /** Returns the settings through which a formula on a moving group sees its colliders. */
    Settings<View> seenBy(Particle p) {
        return p.settings(requireNonNull(viewOf.get(p.group())));
    }

    /** Writes what has changed to the tables, and wakes the groups that it concerns. */
    void refresh() {
        boolean changed = structure != simulation.structureVersion();
        if (changed) {
            relist();
        }
        changed |= updateEntries();
        if (changed && store.dropIfMostlyWaste(entries)) {
            entries.stream().filter(entry -> entry.kind.isStored()).forEach(Entry::forgetShape);
            updateEntries();
        }
        if (changed) {
            impulses.assign(entries);
            updateTables();
        }
        structure = simulation.structureVersion();
    }

    private boolean updateEntries() {
        boolean changed = false;
        for (int i = 0; i < entries.size(); i++) {
            changed |= entries.get(i).update(store, scratch);
        }
        return changed;
    }

    private void updateTables() {
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).update(simulation.stepSeconds());
        }
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).changed = false;
            entries.get(i).displaced = false;
        }
        for (int i = 0; i < views.size(); i++) {
            View view = views.get(i);
            if (view.table.changed) {
                view.group.wake();
            }
            view.kinds = view.kinds.and(view.table.needs, store.formulas);
        }
    }

    private void relist() {
        List<Handle> all = simulation.entitiesWith(Collider.class);
        Map<Object, Handle> audiences = new HashMap<>();
        for (Handle entity : all) {
            audiences.putIfAbsent(audienceOf(entity), entity);
        }
        Map<Handle, Entry> newEntries = new LinkedHashMap<>(2 * all.size());
        Map<Set<Object>, ColliderTable> newTables = new HashMap<>();
        Map<Group, View> newViews = new HashMap<>();
        for (Group group : simulation.groups()) {
            if (group.has(Position.class) && group.has(Velocity.class)) {
                Set<Object> touching = new HashSet<>(audiences.keySet());
                touching.removeIf(
                        audience -> !requireNonNull(audiences.get(audience)).touches(group));
                newViews.put(
                        group, view(group, newTables.computeIfAbsent(touching, key -> table(key, all, newEntries))));
            }
        }
        entryOf = newEntries;
        tableOf = newTables;
        viewOf = newViews;
        entries = List.copyOf(newEntries.values());
        tables = List.copyOf(newTables.values());
        views = List.copyOf(newViews.values());
    }

    /** Colliders for which this is equal touch the same groups. */
    private static Object audienceOf(Handle entity) {
        return entity instanceof Group
                ? entity
                : entity.has(Layers.class) ? entity.get(Layers.class).names() : true;
    }

    @SuppressWarnings("ReferenceEquality")
    private ColliderTable table(Set<Object> audiences, List<Handle> all, Map<Handle, Entry> newEntries) {
        List<Entry> members = new ArrayList<>(all.size());
        for (Handle entity : all) {
            if (audiences.contains(audienceOf(entity))) {
                Entry entry = newEntries.getOrDefault(entity, entryOf.get(entity));
                entry = entry != null && entry.collider == entity.get(Collider.class) ? entry : new Entry(entity);
                newEntries.put(entity, entry);
                members.add(entry);
            }
        }
        ColliderTable table = tableOf.computeIfAbsent(audiences, absent -> new ColliderTable(simulation.dimensions()));
        table.list(members);
        return table;
    }

    private View view(Group group, ColliderTable table) {
        View view = viewOf.computeIfAbsent(group, absent -> new View(group, table, store, impulses));
        if (!view.table.equals(table)) {
            view.table = table;
            group.wake();
        }
        return view;
    }
}
