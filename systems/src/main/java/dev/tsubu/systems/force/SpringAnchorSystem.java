package dev.tsubu.systems.force;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** In {@link Phase#FORCES}: adds Hooke's law, from position, home and mass, to the acceleration, and damping to the drag. */
@Stored("spring anchor system")
public final class SpringAnchorSystem extends FormulaSystem {
    public SpringAnchorSystem() {
        super(Phase.FORCES, Aspect.all(Position.class, Velocity.class, SpringAnchor.class));
    }

    @Override
    protected void define(Particle p) {
        Settings<SpringAnchor> spring = p.settings(SpringAnchor.class);
        Vec toHome = p.get(SpringAnchor.HOME).add(spring.vec(s -> s.shift)).sub(p.position());
        if (spring.choice(s -> s.instant)) {
            p.setPosition(p.position().add(toHome));
            p.setVelocity(p.vec(0, 0, 0));
            return;
        }
        p.accelerate(toHome.mul(spring.scalar(s -> s.stiffness).div(Mass.of(p))));
        p.drag(spring.scalar(s -> s.damping));
    }

    @Override
    protected void pace(Group group, Pace pace) {
        SpringAnchor spring = group.get(SpringAnchor.class);
        pace.addStiffness(spring.stiffness / Mass.lightest(group));
        pace.addDrag(spring.damping);
    }
}
