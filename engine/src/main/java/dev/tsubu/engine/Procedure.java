package dev.tsubu.engine;

import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.internal.compile.Call;
import dev.tsubu.engine.internal.compile.Gather;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A part of a formula that runs for one particle at a time, and so can branch and loop as that particle needs, as in a walk
 * through a grid or a tree. It is compiled once, to a class or to GLSL, and may serve any groups and simulations.
 *
 * <pre>{@code
 * Procedure halve = new Procedure(2, code -> {
 *     Variable radius = code.column(Radius.METRES);
 *     code.repeat(() -> radius.get().greaterThan(1), () -> radius.set(radius.get().mul(0.5f)));
 * });
 * halve.run(p, p.get(Radius.METRES).greaterThan(1), List.of());
 * }</pre>
 */
@Stored(value = "procedure", form = Stored.Form.CODE)
public final class Procedure {
    private final Code code;

    /** Takes the dimensions of the simulations that it is for, and a function that writes it. */
    public Procedure(int dimensions, Consumer<Code> definition) {
        code = new Code(dimensions);
        definition.accept(code);
        code.script.finish();
    }

    /**
     * Runs it for the particles that meet a condition. The others cost no more than the condition does.
     *
     * @param tables what {@link Code#line} reads. They are asked for on any thread, and must not change during a substep
     */
    public void run(Particle p, Mask condition, List<Supplier<float[]>> tables) {
        if (p.trace.isNested() || p.dimensions() != code.dimensions()) {
            throw new IllegalStateException("This procedure must run in " + code.dimensions()
                    + "D, and outside any conditional or function of a neighbour");
        }
        Call call = new Call(code.script, tables.stream().map(Gather.Field::of).toList());
        p.when(condition, () -> {
            List<Node> results = call.on(
                    Terms.node(condition.select(1, 0)),
                    code.arguments.stream()
                            .map(argument -> Terms.node(argument.input().apply(p)))
                            .toList());
            List<Variable> all =
                    code.arguments.stream().map(Code.Argument::variable).toList();
            code.outputs.stream()
                    .filter(output -> output.variables().stream().anyMatch(variable -> variable.isSet))
                    .forEach(output -> output.formula()
                            .accept(
                                    p,
                                    output.variables().stream()
                                            .map(variable -> Terms.scalar(results.get(all.indexOf(variable))))
                                            .toList()));
        });
    }
}
