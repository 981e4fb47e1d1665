package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Deposit;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.compile.SharedTable;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.search.Search;
import dev.tsubu.engine.internal.search.Survey;
import dev.tsubu.engine.random.Mixer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records what formulas read of one particle and write to it. */
public final class Trace {
    /** Is 1 for a particle that dies. It lives in scratch, never in a table. */
    public static final FloatColumn DEAD = new FloatColumn("dead", Column.Kind.TEMPORARY);

    public final GroupState group;
    public final Context context;
    public final Assumptions assumptions;

    /** What random numbers are drawn from. */
    public Bits randomKey;

    /** Present while a newborn particle's formula is one that asks about neighbours. */
    public @Nullable Reaction reaction;

    /** The calls of {@link #when} so far. */
    int conditionals;

    Runnable onFreshStart = () -> {};

    /** What was asked of neighbours so far, in order. */
    final List<Search.Query> queries = new ArrayList<>();

    private int readOnly;

    private final Map<Column, Node> before = new HashMap<>();
    private final Map<Object, Vec> evaluated = new HashMap<>();
    private final List<PendingDeposit> deposits = new ArrayList<>();
    private Map<Column, Node> written = new LinkedHashMap<>();
    private int depth;
    private long salt;

    public Trace(GroupState group, Context context, Assumptions assumptions) {
        this.group = group;
        this.context = context;
        this.assumptions = assumptions;
        randomKey = context.randomKey();
    }

    public static Node zeroOf(Column column) {
        return column instanceof IntColumn ? Node.constantBits(0) : Node.constant(0);
    }

    public Node read(Column column) {
        Node node = written.getOrDefault(column, before.get(column));
        if (node == null) {
            long outer = salt;
            salt(column.name(), 0);
            node = context.before(column, this);
            salt = outer;
            before.put(column, node);
        }
        return node;
    }

    public void write(Column column, Node value) {
        if (readOnly > 0) {
            throw new IllegalStateException(
                    "A function of a neighbour cannot change the particle; return a value, and use the total afterwards");
        }
        written.put(column, value);
    }

    /** Adds an amount to a table, at the index that is the bits of the place. */
    public void deposit(SharedTable table, Node place, Node amount) {
        PendingDeposit deposit = new PendingDeposit(table);
        write(deposit.place(), place);
        write(deposit.amount(), amount);
        deposits.add(deposit);
    }

    /** Returns the deposits since the last call, given what {@link #takeWritten} has just returned. */
    List<Deposit> takeDeposits(Map<Column, Node> taken) {
        List<Deposit> all = deposits.stream().map(each -> each.finish(taken)).toList();
        deposits.clear();
        return all;
    }

    /** Reads a column, and forgets what was written to it. */
    Node take(Column column) {
        Node value = read(column);
        written.remove(column);
        return value;
    }

    public boolean hasWritten(Column column) {
        return written.containsKey(column);
    }

    /** Keeps what the body writes only where the condition holds. */
    public void when(Node condition, Runnable body) {
        Map<Column, Node> outside = new LinkedHashMap<>(written);
        long start = Node.mark();
        conditionals++;
        depth++;
        body.run();
        depth--;
        List<Column> changed = written.keySet().stream()
                .filter(c -> !Objects.equals(written.get(c), outside.get(c)))
                .toList();
        List<Node> inside = changed.stream().map(this::read).toList();
        written = outside;
        List<Node> merged = Node.merge(
                start, condition, inside, changed.stream().map(this::read).toList());
        for (int i = 0; i < changed.size(); i++) {
            written.put(changed.get(i), merged.get(i));
        }
    }

    /** Whether what is written now is within a conditional, or a function of a neighbour. */
    public boolean isNested() {
        return depth > 0 || readOnly > 0;
    }

    /** Starts a search for neighbours. */
    public Search search(Node reach, List<GroupState> others, Search.@Nullable Box box) {
        if (context.birthIndex() != null) {
            throw new IllegalStateException("Only a system's formula has neighbours; keep what it finds in a column");
        }
        assumptions.restless |= !others.equals(List.of(group));
        return new Search(group, reach, others, box);
    }

    /** Returns the total of a term over the neighbours. */
    public Node total(Search search, Op op, Node term, @Nullable Node key) {
        Search.Query query = new Search.Query(search, op, term, key, Survey.result(queries.size()));

        queries.add(query);
        return Node.load(query.result());
    }

    /** Evaluates a function of a neighbour, which may not write. */
    public <T> T readOnly(Supplier<T> function) {
        if (readOnly > 0) {
            throw new IllegalStateException(
                    "A function of a neighbour cannot loop over neighbours itself; do that before, or in an earlier system");
        }
        readOnly++;
        T value = function.get();
        readOnly--;
        return value;
    }

    public void startAfresh() {
        if (!isNested()) {
            onFreshStart.run();
        }
    }

    public Scalar random() {
        assumptions.restless = true;
        salt = Mixer.mix(salt, 0);
        return randomKey.add((int) salt).hash().toFraction();
    }

    /** Evaluates a vector once for each key, so that all its axes come from the same random numbers. */
    public Vec once(Object key, Supplier<Vec> vector) {
        Vec value = evaluated.get(key);
        if (value == null) {
            value = vector.get();
            evaluated.put(key, value);
        }
        return value;
    }

    /** Gives the next random numbers a stream of their own, so that adding one system changes no other's. */
    void salt(String name, long number) {
        salt = Mixer.mix(name.hashCode(), number);
    }

    /** Returns what was written, and goes on as a particle that has yet to be read. */
    Map<Column, Node> takeWritten() {
        Map<Column, Node> taken = written;
        written = new LinkedHashMap<>();
        before.clear();
        return taken;
    }
}
