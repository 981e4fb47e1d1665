package dev.tsubu.systems.internal.matter;

import com.artemis.Component;
import dev.tsubu.engine.Substep;
import dev.tsubu.systems.matter.Matter;

/** One kind of constraint on the {@link Bodies}. */
public interface Solver {
    /** The component of the groups that it acts on, which must be {@link Matter}. */
    Class<? extends Component> component();

    /** Corrects the bodies' moves, once in each substep. */
    void solve(Bodies bodies, Substep substep);
}
