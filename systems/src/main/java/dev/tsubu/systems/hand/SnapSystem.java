package dev.tsubu.systems.hand;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** In {@link Phase#FORCES}: adds a {@link Snap}'s friction, or its spring and damping, and keeps its choice of stop. */
@Stored("snap system")
public final class SnapSystem extends FormulaSystem {
    public SnapSystem() {
        super(Phase.FORCES, Aspect.all(Position.class, Velocity.class, Snap.class));
    }

    @Override
    protected void define(Particle p) {
        Settings<Snap> snap = p.settings(Snap.class);

        Scalar x = p.position().x();
        Scalar speed = p.velocity().x();
        if (snap.choice(s -> s.instant)) {
            Scalar end = x.add(speed.div(snap.scalar(s -> s.friction).max(1)));
            p.setPosition(
                    p.vec(nearest(end, snap), p.position().y(), p.position().z()));
            p.setVelocity(p.velocity().mul(p.vec(0, 1, 1)));
            return;
        }
        Mask chosen = p.get(Snap.SNAPPING).greaterThan(0);
        Mask snapping = chosen.or(speed.abs().lessThan(snap.scalar(s -> s.snapSpeed)))
                .and(Pin.holds(p).not());
        Scalar stop = chosen.select(p.get(Snap.STOP), nearest(x, snap));
        p.set(Snap.SNAPPING, snapping.select(1, 0));
        p.set(Snap.STOP, stop);
        Scalar none = Scalar.of(0);
        p.accelerate(p.vec(snapping.select(stop.sub(x).mul(snap.scalar(s -> s.stiffness)), none), none, none));
        p.drag(snapping.select(snap.scalar(s -> s.damping), snap.scalar(s -> s.friction)));
    }

    private static Scalar nearest(Scalar x, Settings<Snap> snap) {
        Scalar spacing = snap.scalar(s -> s.spacing);
        Scalar phase = snap.scalar(s -> s.phase);
        return x.sub(phase).div(spacing).add(0.5f).floor().mul(spacing).add(phase);
    }

    @Override
    protected void pace(Group group, Pace pace) {
        Snap snap = group.get(Snap.class);
        pace.addStiffness(snap.stiffness);
        pace.addDrag(Math.max(snap.damping, snap.friction));
    }
}
