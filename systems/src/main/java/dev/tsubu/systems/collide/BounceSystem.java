package dev.tsubu.systems.collide;

import com.artemis.Aspect;
import dev.tsubu.engine.FieldSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;

/**
 * In {@link Phase#COLLIDE}: sweeps each particle from its start position against each {@link Collider}, and corrects
 * position and velocity.
 *
 * <p>The substep's path is a parabola, so the moment of impact is known. Motion is linear, so a bounce is the path as
 * it was plus the effect of an impulse at that moment. That neither gains nor loses energy at restitution 1.
 */
@Stored("bounce system")
public final class BounceSystem extends FieldSystem<Collider> {
    /** The depth, in metres, within which a particle counts as on a surface. */
    static final float SKIN = 1e-4f;

    public BounceSystem() {
        super(Phase.COLLIDE, Collider.class, Aspect.all(Velocity.class));
    }

    static List<Part> parts(Particle p, Settings<Collider> collider) {
        return Part.of(p, collider.choice(c -> c.solid), collider.choice(c -> c.hollow));
    }

    @Override
    protected void define(Particle p, Settings<Collider> collider) {
        Collider.Response response = collider.choice(c -> c.response);
        int number = p.has(Events.class) ? numberOf(collider.choice(c -> c), p.group()) : 0;
        Vec surfaceVelocity = collider.vec(Placed::travelVelocity);
        for (Part part : parts(p, collider)) {
            p.startAfresh();
            Path path = new Path(p, collider);
            if (response == Collider.Response.STICK) {
                // It needs no memory of having stuck: what starts a substep on the surface stays there.
                p.when(
                        path.face(part, path.start)
                                .distance()
                                .abs()
                                .lessThan(SKIN)
                                .and(collider.flag(c -> c.active)),
                        () -> {
                            p.setPosition(p.position().add(path.start.sub(path.end)));
                            p.setVelocity(surfaceVelocity);
                        });
            }
            Path moved = response == Collider.Response.STICK ? new Path(p, collider) : path;
            p.when(moved.mayHit(part), () -> {
                Path.Meeting meeting = moved.meet(part);
                Runnable hit = () -> respond(p, collider, response, new Impact(p, meeting, surfaceVelocity), number);
                if (part.kind() == Part.Kind.FLAT) {
                    hit.run();
                } else {
                    p.when(meeting.clearance().lessThan(0), hit);
                }
            });
        }
    }

    private static int numberOf(Collider collider, Group group) {
        return Collider.touching(group).stream()
                .map(entity -> entity.get(Collider.class))
                .toList()
                .indexOf(collider);
    }

    private static void respond(
            Particle p, Settings<Collider> collider, Collider.Response response, Impact impact, int number) {
        p.set(Velocity.DEFLECTED, Scalar.of(1));
        if (p.has(Events.class) && p.group().get(Events.class).hasHits()) {
            impact.report(response == Collider.Response.BOUNCE ? impact.isBounce() : Mask.of(true), number);
        }
        switch (response) {
            case BOUNCE -> impact.bounce(collider);
            case STICK -> {
                impact.rewind();
                p.setVelocity(collider.vec(Placed::travelVelocity));
            }
            case KILL -> {
                impact.rewind();
                p.kill(Mask.of(true));
            }
        }
    }
}
