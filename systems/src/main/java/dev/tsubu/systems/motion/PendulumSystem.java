package dev.tsubu.systems.motion;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;

/**
 * In {@link Phase#MOVE}, in place of {@link MotionSystem}: drift, kick, drift along the arc. Correcting the rod's length
 * after a straight move, as a link does, would lose energy.
 */
@Stored("pendulum system")
public final class PendulumSystem extends FormulaSystem {
    /** The pace must be chosen before the forces are known, so it allows for this much, in m/s². */
    private static final float STRONG_GRAVITY = 100;

    public PendulumSystem() {
        super(Phase.MOVE, Aspect.all(Position.class, Velocity.class, Pendulum.class));
    }

    @Override
    protected void define(Particle p) {
        Settings<Pendulum> pendulum = p.settings(Pendulum.class);
        Vec pivot = pendulum.vec(s -> s.pivot);
        Scalar length = pendulum.scalar(s -> s.length);
        Scalar turnPerSpeed = p.dt().mul(0.5f).div(length);
        Vec offset = p.get(Velocity.START).sub(pivot).mul(p.vec(1, 1, 0));
        Vec rod = offset.lengthSquared().greaterThan(0).select(offset.direction(), p.vec(0, -1, 0));

        Scalar speed = p.velocity().dot(rod.perpendicular());
        rod = turn(rod, speed.mul(turnPerSpeed));
        speed = MotionSystem.kick(p, speed, p.get(VectorColumn.ACCELERATION).dot(rod.perpendicular()));
        rod = turn(rod, speed.mul(turnPerSpeed));

        p.setPosition(pivot.add(rod.mul(length)));
        p.setVelocity(rod.perpendicular().mul(speed));
    }

    private static Vec turn(Vec rod, Scalar angle) {
        return rod.mul(angle.cos()).add(rod.perpendicular().mul(angle.sin()));
    }

    @Override
    protected void pace(Group group, Pace pace) {
        pace.addStiffness(STRONG_GRAVITY / group.get(Pendulum.class).length);
    }
}
