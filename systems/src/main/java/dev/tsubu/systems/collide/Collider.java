package dev.tsubu.systems.collide;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import java.util.function.BiConsumer;

/** A shape that particles hit, at their {@link Radius} if they have one. Moving it gives them its velocity. */
@Stored("collider")
public final class Collider extends Placed {
    /** What becomes of a particle that hits. */
    @Stored("collider response")
    public enum Response {
        BOUNCE,
        STICK,
        KILL
    }

    @Setting(doc = "share of the approach speed that a bounce returns", min = 0, max = 1)
    public float restitution = 0.5f;

    @Setting(doc = "share of the sideways speed lost at a bounce", min = 0, max = 1)
    public float bounceFriction;

    @Setting(
            doc = "Coulomb coefficient in lasting contact",
            min = 0,
            usual = {0, 2})
    public float friction;

    @Setting(doc = "whether it holds particles in, not out")
    public boolean hollow;

    @Setting(doc = "what a hit does")
    public Response response = Response.BOUNCE;

    @Setting(doc = "whether it is there; switching this, unlike deleting it, compiles nothing")
    public boolean active = true;

    /** Its shape, about the position. */
    public Solid solid;

    /** Makes a floor at y = 0. */
    public Collider() {
        this(new Solid.Plane(0, 1, 0));
    }

    public Collider(Solid solid) {
        this.solid = solid;
    }

    public static Collider floor(float y) {
        return new Collider().at(0, y, 0);
    }

    public static Collider ceiling(float y) {
        return new Collider(new Solid.Plane(0, -1, 0)).at(0, y, 0);
    }

    /** Makes a wall that keeps particles to its right. */
    public static Collider leftWall(float x) {
        return new Collider(new Solid.Plane(1, 0, 0)).at(x, 0, 0);
    }

    /** Makes a wall that keeps particles to its left. */
    public static Collider rightWall(float x) {
        return new Collider(new Solid.Plane(-1, 0, 0)).at(x, 0, 0);
    }

    /** Returns the entities whose colliders touch a group, oldest first. */
    public static List<Handle> touching(Group group) {
        return group.simulation().entitiesWith(Collider.class).stream()
                .filter(entity -> entity.touches(group))
                .toList();
    }

    /** Gives a formula each convex part's distance from the particle's surface, and the direction away from that part. */
    public static void forEachPart(
            Particle p, Settings<Collider> collider, BiConsumer<Scalar, Vec> clearanceAndNormal) {
        Path path = new Path(p, collider);
        for (Part part : BounceSystem.parts(p, collider)) {
            Face face = path.face(part, path.end);
            clearanceAndNormal.accept(
                    face.distance().add(collider.scalar(c -> c.active ? 0 : Setting.LIMIT)),
                    face.normal().add(p.vec(0, 0, 0), Scalar.of(1)));
        }
    }

    public Collider at(float x, float y, float z) {
        teleport(x, y, z);
        return this;
    }

    public Collider restitution(float share) {
        restitution = share;
        return this;
    }

    public Collider bounceFriction(float share) {
        bounceFriction = share;
        return this;
    }

    public Collider friction(float coefficient) {
        friction = coefficient;
        return this;
    }

    public Collider hollow() {
        hollow = true;
        return this;
    }

    public Collider response(Response chosen) {
        response = chosen;
        return this;
    }
}
