package dev.tsubu.engine;

import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Script;
import dev.tsubu.engine.internal.plan.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What a {@link Procedure} is written with. Its methods, and those of its variables, record statements in order. */
public final class Code {
    final Script script = new Script();
    final List<Argument> arguments = new ArrayList<>();
    final List<Output> outputs = new ArrayList<>();

    private final int dimensions;
    private final Map<FloatColumn, Variable> columns = new HashMap<>();

    record Argument(Variable variable, Function<Particle, Scalar> input) {}

    record Output(List<Variable> variables, BiConsumer<Particle, List<Scalar>> formula) {}

    Code(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Returns 2 or 3. */
    public int dimensions() {
        return dimensions;
    }

    /** Returns a variable that starts as a formula of the particle. */
    public Variable input(Function<Particle, Scalar> formula) {
        Variable variable = new Variable(script, script.argument());
        arguments.add(new Argument(variable, formula));
        return variable;
    }

    public VecVariable inputVector(Function<Particle, Vec> formula) {
        return new VecVariable(IntStream.range(0, dimensions)
                .mapToObj(axis -> input(p -> formula.apply(p).get(axis)))
                .toList());
    }

    /** Returns the particle's value in a column, which it takes on again at the end. */
    public Variable column(FloatColumn column) {
        return columns.computeIfAbsent(column, absent -> {
            Variable variable = input(p -> p.get(column));
            outputs.add(new Output(List.of(variable), (p, values) -> p.set(column, values.get(0))));
            return variable;
        });
    }

    public VecVariable column(VectorColumn column) {
        return new VecVariable(IntStream.range(0, dimensions)
                .mapToObj(axis -> column(column.axis(axis)))
                .toList());
    }

    /** Returns variables that start at zero, and whose last values go to a formula. */
    public List<Variable> outputs(int count, BiConsumer<Particle, List<Scalar>> formula) {
        List<Variable> variables = IntStream.range(0, count)
                .mapToObj(i -> input(p -> Scalar.of(0)))
                .toList();
        outputs.add(new Output(variables, formula));
        return variables;
    }

    /** Has the particle removed at the end of the step. */
    public void kill() {
        outputs(1, (p, values) -> p.kill(values.get(0).greaterThan(0))).get(0).set(1);
    }

    /** Returns a new variable, which all subroutines share. It must be set for each particle before it is read. */
    public Variable variable() {
        return new Variable(script, script.variable());
    }

    /** Returns a new variable, and sets it here. */
    public Variable variable(Scalar first) {
        Variable variable = variable();
        variable.set(first);
        return variable;
    }

    public VecVariable vector() {
        return new VecVariable(
                IntStream.range(0, dimensions).mapToObj(axis -> variable()).toList());
    }

    /** Returns the values from an index of one of the tables that it is run with. Those that it reads must be there. */
    public Lookup.Line line(int table, Bits start) {
        return field -> Terms.scalar(script.lookUp(table, Terms.node(start), field));
    }

    public void when(Mask condition, Runnable then) {
        when(condition, then, () -> {});
    }

    public void when(Mask condition, Runnable then, Runnable otherwise) {
        script.when(Terms.node(condition), then, otherwise);
    }

    /** Runs the body for as long as the condition holds, which must not be for ever, even for a NaN. */
    public void repeat(Supplier<Mask> condition, Runnable body) {
        script.repeat(() -> Terms.node(condition.get()), body);
    }

    /** Runs the body with each integer from the first up to but not including the end.  */
    public void count(Bits first, Bits end, Consumer<Bits> body) {
        script.count(Terms.node(first), Terms.node(end), counter -> body.accept(Terms.bits(counter)));
    }

    /**
     * Writes statements once, and returns what runs them. They share only variables with the rest. The JVM does not compile
     * more than about 700 operations in one piece, so a longer procedure needs subroutines.
     */
    public Runnable subroutine(Runnable body) {
        return script.subroutine(body);
    }
}
