package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.state.Stored;

/**
 * In {@link Phase#MOVE}: changes the velocity by the summed acceleration and drag, and moves the second half of the
 * substep. It solves dv/dt = a − cv exactly, so strong drag has the right terminal speed.
 */
@Stored("motion system")
public final class MotionSystem extends FormulaSystem {

    public MotionSystem() {
        super(Phase.MOVE, Aspect.all(Position.class, Velocity.class).exclude(Pendulum.class));
    }

    @Override
    protected void define(Particle p) {
        p.setVelocity(p.velocity().combine(p.get(VectorColumn.ACCELERATION), (speed, push) -> kick(p, speed, push)));
        DriftSystem.moveHalf(p);
    }

    /** Returns the speed along one direction after a substep of that acceleration and the particle's drag. */
    static Scalar kick(Particle p, Scalar speed, Scalar acceleration) {
        Scalar exponent = p.get(FloatColumn.DRAG).mul(p.dt());
        Scalar kept = exponent.negate().exp();
        return speed.mul(kept).add(acceleration.mul(meanKept(exponent, kept).mul(p.dt())));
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
