package dev.tsubu.systems.collide;

import com.artemis.Aspect;
import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RunsAfter;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;

/**
 * In {@link Phase#COLLIDE}, after the bounces: stops a particle that one bounce sent through another surface. It only
 * shortens the line from the start position, so mending one crossing cannot make another, and nothing tunnels.
 */
@RunsAfter(BounceSystem.class)
@Stored("containment system")
public final class ContainmentSystem extends FieldSystem<Collider> {
    public ContainmentSystem() {
        super(Phase.COLLIDE, Collider.class, Aspect.all(Velocity.class));
    }

    @Override
    protected void define(Particle p, Settings<Collider> collider) {
        List<Part> parts = BounceSystem.parts(p, collider);
        if (Collider.touching(p.group()).size() == 1
                && parts.size() == 1
                && parts.get(0).kind() != Part.Kind.HOLLOW) {
            return;
        }
        for (Part part : parts) {
            p.startAfresh();
            Mask suspect = p.get(Velocity.DEFLECTED).greaterThan(collider.scalar(c -> c.active ? 0 : 1));
            p.when(
                    part.kind() == Part.Kind.SOLID ? isNear(p, collider, part, suspect) : suspect,
                    () -> contain(p, collider, part));
        }
    }

    /**
     * Tests only the suspects. Whatever rests on a floor is one, and must not pay for a search against every solid. The answer
     * leaves the conditional in the column that says who they are, which is then put back.
     */
    private static Mask isNear(Particle p, Settings<Collider> collider, Part part, Mask suspect) {
        Scalar deflected = p.get(Velocity.DEFLECTED);
        p.set(Velocity.DEFLECTED, Scalar.of(0));
        p.when(
                suspect,
                () -> p.set(
                        Velocity.DEFLECTED, new Path(p, collider).mayHit(part).select(1, 0)));
        Mask near = p.get(Velocity.DEFLECTED).greaterThan(0);
        p.set(Velocity.DEFLECTED, deflected);
        return near;
    }

    private static void contain(Particle p, Settings<Collider> collider, Part part) {
        Path path = new Path(p, collider);
        if (part.kind() == Part.Kind.HOLLOW) {
            // Any slide along a curved inside leaves it; shortening that would make the particle stick.
            Face face = path.face(part, path.end);
            p.when(
                    face.distance().lessThan(0),
                    () -> stop(
                            p,
                            collider,
                            face.normal().add(p.position(), face.distance().negate()),
                            face.normal()));
        } else {
            Path.Meeting meeting = path.meet(part);
            Vec back = p.position()
                    .add(path.start.sub(path.end).mul(meeting.share().complement()));
            p.when(meeting.clearance().lessThan(-BounceSystem.SKIN), () -> stop(p, collider, back, meeting.normal()));
        }
    }

    private static void stop(Particle p, Settings<Collider> collider, Vec place, Normal normal) {
        p.setPosition(place);
        Scalar approach = normal.of(collider.vec(Placed::travelVelocity).sub(p.velocity()))
                .max(0);
        p.setVelocity(normal.add(p.velocity(), approach.mul(collider.scalar(c -> 1 + c.restitution))));
        if (collider.choice(c -> c.response) == Collider.Response.KILL) {
            p.kill(Mask.of(true));
        }
    }
}
