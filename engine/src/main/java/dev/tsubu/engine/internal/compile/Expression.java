package dev.tsubu.engine.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one pass computes.
 *
 * @param outputs the new value of each column, or {@link Shifted} place, that changes
 * @param flag a value that the caller reads from scratch after each block, or null
 * @param boundaries the marks between systems, ascending, where it is best to cut
 * @param deposits what each row adds to tables
 */
public record Expression(Map<?, Node> outputs, @Nullable Node flag, List<Long> boundaries, List<Deposit> deposits) {
    public Expression(Map<?, Node> outputs, @Nullable Node flag, List<Long> boundaries) {
        this(outputs, flag, boundaries, List.of());
    }

    List<Node> stores() {
        List<Node> stores = new ArrayList<>();
        outputs.forEach((column, value) -> stores.add(Node.store(column, value)));
        if (flag != null) {
            stores.add(Node.store(Scratch.FLAGS, flag));
        }
        for (int i = 0; i < deposits.size(); i++) {
            deposits.get(i).stores(i).forEach(stores::add);
        }
        return stores;
    }
}
