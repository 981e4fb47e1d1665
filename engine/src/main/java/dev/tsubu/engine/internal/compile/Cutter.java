package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Cuts a listing into pieces that C2 can inline whole; past that size every vector goes to the heap. It cuts between
 * systems where it can, so that a hundred like fields become the same piece many times.
 */
final class Cutter {
    /** The most that a piece may weigh; see {@link #weight}. JDK 17 copes with this and not with 260. */
    static final int BUDGET = 190;

    private final Listing listing;
    private final List<Long> boundaries;
    private final List<List<Value>> parts = new ArrayList<>();
    private final Set<Value> inLastPart = new HashSet<>();

    private final int firstSlot;
    private final Structure.Walk walk;
    private final int budget;
    private int lastPartWeight;

    /**
     * @param firstSlot the first scratch slot that the listing does not itself use
     *
     */
    Cutter(Listing listing, List<Long> boundaries, int firstSlot, Structure.Walk walk, int budget) {
        // JDK 17 gives up sooner on a loop that has branches.
        this.budget = listing.values.stream().anyMatch(Value::closesBranch) ? budget * 5 / 7 : budget;
        this.listing = listing;
        this.boundaries = boundaries;
        this.firstSlot = firstSlot;
        this.walk = walk;
    }

    Routine cut() {
        List<Value> body = listing.loopBody();
        for (List<Value> run :
                runs(body.stream().filter(value -> !value.op.isStore()).toList())) {
            if (parts.isEmpty() || lastPartWeight + addedWeight(run) > budget) {
                startPart();
            }
            boolean whole = addedWeight(run) <= budget;
            for (Value value : run) {
                // A cut in the middle of a run has many values to spill, and leaves room for that.
                if ((!whole && lastPartWeight + addedWeight(List.of(value)) > budget * 2 / 3)
                        || awaitsLastPart(value)) {
                    startPart();
                }
                lastPartWeight += addedWeight(List.of(value));
                parts.get(parts.size() - 1).add(value);
                inLastPart.add(value);
                inLastPart.addAll(value.arguments);
            }
        }
        placeStores(body.stream().filter(value -> value.op.isStore()).toList());
        return wire();
    }

    /** Look-ups and calls are made before their piece's loop, so their arguments must come from an earlier piece. */
    private boolean awaitsLastPart(Value value) {
        return value.op == Op.CALL
                || (value.op == Op.LOOK_UP && parts.get(parts.size() - 1).contains(value.arguments.get(0)));
    }

    /** Puts each store in the first piece that has its value, once no later piece needs what it overwrites. */
    private void placeStores(List<Value> stores) {
        if (parts.isEmpty()) {
            startPart();
        }
        Map<Object, Integer> lastNeeded = new HashMap<>();
        for (int p = 0; p < parts.size(); p++) {
            for (Value value : parts.get(p)) {
                lastNeeded.put(value, p);
                for (Value argument : value.arguments) {
                    if (argument.op.isLoad()) {
                        lastNeeded.put(requireNonNull(argument.payload), p);
                    }
                }
            }
        }
        for (Value store : stores) {
            parts.get(Stream.concat(store.arguments.stream(), Stream.ofNullable(store.payload))
                            .mapToInt(needed -> lastNeeded.getOrDefault(needed, 0))
                            .max()
                            .orElseThrow())
                    .add(store);
        }
    }

    /** Divides it into runs that end with a system or with a conditional. */
    private List<List<Value>> runs(List<Value> body) {
        List<List<Value>> runs = new ArrayList<>();
        int system = 0;
        Value previous = null;
        for (Value value : body) {
            boolean ended = previous == null || (previous.branch != null && !previous.branch.equals(value.branch));
            for (; system < boundaries.size() && value.serial > boundaries.get(system); system++) {
                ended = true;
            }
            if (ended) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(value);
            previous = value;
        }
        return runs;
    }

    private int addedWeight(List<Value> values) {
        Set<Value> computed = new HashSet<>(values);
        return values.stream()
                .filter(value -> value.op != Op.CALL)
                .flatMap(value -> Stream.concat(Stream.of(value), value.arguments.stream()))
                .distinct()
                .filter(value -> !inLastPart.contains(value))
                .mapToInt(value -> weight(value, computed.contains(value)))
                .sum();
    }

    /** The code that C2 must inline, with an addition as 1. A load, a shift or a mask is more, and a merge is stored twice. */
    private static int weight(Value value, boolean computed) {
        if (value.uniform) {
            return 1;
        }
        return !computed || value.distance() > 0 || value.op == Op.LOOK_UP || value.op.type == Op.Type.MASK
                ? 2
                : value.closesBranch() ? 6 : 1;
    }

    private void startPart() {
        parts.add(new ArrayList<>());
        inLastPart.clear();
        lastPartWeight = 0;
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
                if ((lastUse[value.index] > p && value.op != Op.CALL)
                        || value.closesBranch()
                        || value.op == Op.LOOK_UP) {
                    int slot = taken.nextClearBit(firstSlot);
                    taken.set(slot);
                    slots.put(value, slot);
                    scratchSlots = Math.max(scratchSlots, slot + 1);
                }
            }
            pieces.add(new PieceBuilder(listing, slots).build(parts.get(p), walk));
            slots.keySet().removeIf(value -> lastUse[value.index] <= current);
            taken.clear();
            slots.values().forEach(taken::set);
        }
        return new Routine(listing, pieces, scratchSlots);
    }
}
