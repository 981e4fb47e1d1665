package dev.tsubu.engine;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.setting.Setting;

/** A component with a few columns of each type, for tests of the engine alone. */
public final class Values extends Component implements ColumnOwner, OrderKeeper {
    public static final FloatColumn A = new FloatColumn("a");
    public static final FloatColumn B = new FloatColumn("b");
    public static final FloatColumn C = new FloatColumn("c");
    static final IntColumn N = new IntColumn("n");
    static final FloatColumn TEMPORARY = new FloatColumn("temporary", Column.Kind.TEMPORARY);

    @Setting(doc = "a gain", unit = "m", min = -10, max = 10)
    public float gain = 1;

    public boolean ordered;

    @Override
    public void declare(Columns columns) {
        columns.add(A, Particle::birthIndex);
        columns.add(B);
        columns.add(C);
        columns.add(N);
        columns.add(TEMPORARY);
    }

    @Override
    public boolean needsBirthOrder() {
        return ordered;
    }

    public static Group addTo(Simulation simulation, int count) {
        Group group = simulation.addGroup("values " + simulation.groups().size(), new Values());
        group.spawn(count, p -> {});
        return group;
    }

    /** A system made of a formula. Artemis allows one of each class, so each use is an anonymous subclass. */
    public abstract static class Does extends FormulaSystem {
        private final Formula formula;

        protected Does(Phase phase, Formula formula) {
            super(phase, Aspect.all(Values.class));
            this.formula = formula;
        }

        @Override
        protected void define(Particle p) {
            formula.define(p);
        }
    }
}
