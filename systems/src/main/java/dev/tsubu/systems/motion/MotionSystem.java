package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;

/**
 * In {@link Phase#MOVE}: changes the velocity by the summed acceleration and drag, and moves the second half of the
 * substep. It solves dv/dt = a − cv exactly, so strong drag has the right terminal speed.
 */
public final class MotionSystem extends FormulaSystem {

    public MotionSystem() {
        super(Phase.MOVE, Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void define(Particle p) {
        Scalar exponent = p.get(FloatColumn.DRAG).mul(p.dt());
        Scalar kept = exponent.negate().exp();
        Scalar effectiveTime = meanKept(exponent, kept).mul(p.dt());
        p.setVelocity(
                p.velocity().mul(kept).add(p.get(VectorColumn.ACCELERATION).mul(effectiveTime)));
        DriftSystem.moveHalf(p);
    }

    /** Returns (1 − e⁻ˣ)/x, by its series where that would cancel or be 0/0. */
    private static Scalar meanKept(Scalar x, Scalar kept) {
        Scalar series = Scalar.of(1);
        for (int term = 6; term >= 2; term--) {
            series = series.mul(x).mul(1f / term).complement();
        }
        return x.abs().lessThan(0.25f).select(series, kept.complement().div(x));
    }
}
