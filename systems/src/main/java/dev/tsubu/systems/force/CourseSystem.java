package dev.tsubu.systems.force;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.BounceSystem;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Velocity;

/** In {@link Phase#FORCES}: adds the acceleration that keeps a particle on its {@link Course}, and turns its heading. */
@Stored("course system")
public final class CourseSystem extends FormulaSystem {
    public CourseSystem() {
        super(Phase.FORCES, Aspect.all(Velocity.class, Life.class, Course.class));
    }

    @Override
    protected void define(Particle p) {
        p.accelerate(p.group().get(Course.class).advance(p).div(p.dt().max(1e-9f)));
    }

    /** After the bounces: has a particle that was deflected keep to its course in the new direction. */
    @Stored("course resume system")
    public static final class Resume extends FormulaSystem {
        public Resume() {
            super(Phase.after(Phase.COLLIDE, "resume"), Aspect.all(Velocity.class, Life.class, Course.class));
        }

        @Override
        protected void define(Particle p) {
            if (BounceSystem.actsOn(p)) {
                p.when(
                        p.get(Velocity.DEFLECTED).greaterThan(0),
                        () -> p.group().get(Course.class).resume(p));
            }
        }
    }
}
