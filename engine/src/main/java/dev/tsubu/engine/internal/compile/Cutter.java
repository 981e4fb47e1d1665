package dev.tsubu.engine.internal.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Cuts a listing into pieces that C2 can inline whole; past that size every vector goes to the heap. It cuts between
 * systems where it can, so that a hundred like fields become the same piece many times.
 */
final class Cutter {
    /** Operations, loads and uniforms in a piece. JDK 17 copes with 208 and not with 384. */
    private static final int BUDGET = 170;

    private final Listing listing;
    private final List<Long> boundaries;
    private final List<List<Value>> parts = new ArrayList<>();
    private final Set<Value> inLastPart = new HashSet<>();

    private final int firstSlot;
    private final boolean sparse;

    /**
     * @param firstSlot the first scratch slot that the listing does not itself use
     * @param sparse whether the pieces visit the listed vectors only
     */
    Cutter(Listing listing, List<Long> boundaries, int firstSlot, boolean sparse) {
        this.listing = listing;
        this.boundaries = boundaries;
        this.firstSlot = firstSlot;
        this.sparse = sparse;
    }

    Routine cut() {
        for (List<Value> system : bySystem()) {
            if (!fits(system)) {
                startPart();
            }
            for (Value value : system) {
                if (!fits(List.of(value))) {
                    startPart();
                }
                parts.get(parts.size() - 1).add(value);
                inLastPart.add(value);
                inLastPart.addAll(value.arguments);
            }
        }
        return wire();
    }

    private Collection<List<Value>> bySystem() {
        Map<Integer, List<Value>> systems = new TreeMap<>();
        int system = 0;
        for (Value value : listing.loopBody()) {
            while (system < boundaries.size() && value.serial > boundaries.get(system)) {
                system++;
            }
            systems.computeIfAbsent(system, s -> new ArrayList<>()).add(value);
        }
        return systems.values();
    }

    private boolean fits(List<Value> values) {
        long added = values.stream()
                .flatMap(value -> Stream.concat(Stream.of(value), value.arguments.stream()))
                .distinct()
                .filter(value -> !inLastPart.contains(value))
                .count();
        return !parts.isEmpty() && inLastPart.size() + added <= BUDGET;
    }

    private void startPart() {
        parts.add(new ArrayList<>());
        inLastPart.clear();
    }

    /** Passes each value that a later piece needs through a scratch slot, which is free again after its last use. */
    private Routine wire() {
        int scratchSlots = firstSlot;
        int[] lastUse = new int[listing.values.size()];
        for (int p = 0; p < parts.size(); p++) {
            for (Value value : parts.get(p)) {
                for (Value argument : value.arguments) {
                    lastUse[argument.index] = p;
                }
                if (value.branch != null) {
                    lastUse[listing.condition(value.branch).index] = p;
                }
            }
        }
        List<Piece> pieces = new ArrayList<>();
        Map<Value, Integer> slots = new HashMap<>();
        BitSet taken = new BitSet();
        for (int p = 0; p < parts.size(); p++) {
            int current = p;
            for (Value value : parts.get(p)) {
                if (lastUse[value.index] > p) {
                    int slot = taken.nextClearBit(firstSlot);
                    taken.set(slot);
                    slots.put(value, slot);
                    scratchSlots = Math.max(scratchSlots, slot + 1);
                }
            }
            pieces.add(new PieceBuilder(listing, slots).build(parts.get(p), sparse));
            slots.keySet().removeIf(value -> lastUse[value.index] <= current);
            taken.clear();
            slots.values().forEach(taken::set);
        }
        return new Routine(listing, pieces, scratchSlots);
    }
}
