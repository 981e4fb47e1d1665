package dev.tsubu.systems.fluid;

import com.artemis.Aspect;
import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.internal.matter.Packing;
import dev.tsubu.systems.internal.matter.Walls;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;

/**
 * Just after {@link Phase#MOVE}: has each {@link Collider} count toward a {@link Fluid}'s density as the liquid in its
 * place would. Without that, particles crowd along walls to make up for the missing neighbours, and cling there.
 */
@Stored("fluid wall system")
public final class FluidWallSystem extends FieldSystem<Collider> {
    /** Close-packed layers are 0.92 spacings apart, so a particle that touches is 0.04 further out than its layer would be. */
    private static final float AT_CONTACT = 0.96f;

    public FluidWallSystem() {
        super(Phase.after(Phase.MOVE, "walls"), Collider.class, Aspect.all(Velocity.class, Fluid.class));
    }

    @Override
    protected void define(Particle p, Settings<Collider> collider) {
        float behind = Packing.in(p.dimensions()).behind();
        Scalar perSpacing = Scalar.of(0.5f).div(Radius.of(p).max(1e-9f));
        Collider.forEachPart(p, collider, (clearance, normal) -> {
            // The first layer behind the wall leaves the kernel about a spacing after contact.
            Scalar nearness =
                    Scalar.of(AT_CONTACT).sub(clearance.mul(perSpacing)).clamp(0, AT_CONTACT);
            Scalar weight = nearness.squared().mul(behind);
            p.set(Walls.DENSITY, p.get(Walls.DENSITY).add(weight.mul(nearness)));
            p.set(Walls.GRADIENT, p.get(Walls.GRADIENT).add(normal.mul(weight.mul(perSpacing.mul(3)))));
        });
    }
}
