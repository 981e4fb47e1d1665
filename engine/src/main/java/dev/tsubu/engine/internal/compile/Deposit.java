package dev.tsubu.engine.internal.compile;

import java.util.stream.Stream;

/**
 * What each row adds to a table. The two values leave the loop through scratch, in the slots after the flag's.
 *
 * @param place a float whose bits are the index
 */
public record Deposit(SharedTable table, Node place, Node amount) {
    /** The slot for the place of an expression's deposit of this number. The amount is in the next. */
    static int slot(int number) {
        return 1 + 2 * number;
    }

    Stream<Node> stores(int number) {
        return Stream.of(
                Node.store(new Scratch.Slot(slot(number)), place),
                Node.store(new Scratch.Slot(slot(number) + 1), amount));
    }

    /** Counts the slots that hold a listing's results: the flag's, and those of its deposits. */
    static int resultSlots(Listing listing) {
        return 1
                + listing.values.stream()
                        .mapToInt(value -> value.payload instanceof Scratch.Slot slot ? slot.index() : 0)
                        .max()
                        .orElse(0);
    }
}
