package examples;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.Locale;
import org.joml.Vector3f;

/** A hose pushes and spins a floating Box2D crate. The collider follows the body, and the body takes what the collider felt. */
public final class WithBox2d {
    private static final float DROP = 0.01f;

    private WithBox2d() {}

    public static void main(String[] args) {
        Box2D.init();
        World world = new World(new Vector2(), false);
        BodyDef definition = new BodyDef();
        definition.type = BodyDef.BodyType.DynamicBody;
        Body body = world.createBody(definition);
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(0.5f, 1);
        body.createFixture(shape, 10);

        try (Simulation particles = Tsubu.in2D().build()) {
            Emitter hose =
                    new Emitter().at(-3, 0.6f, 0).toward(1, 0, 0).speed(8, 8).rate(200);
            Group water = particles.addGroup("water", new Position(), new Velocity(), new Mass(DROP), hose);
            Collider crate = new Collider(new Solid.Box(1, 2)).measured();
            particles.add(crate);

            while (particles.time() < 2) {
                world.step((float) particles.stepSeconds(), 6, 2);
                crate.position.set(body.getPosition().x, body.getPosition().y, 0);
                crate.angles.z = body.getAngle() * MathUtils.radiansToDegrees;
                particles.step();
                body.applyLinearImpulse(
                        crate.impulse().x(), crate.impulse().y(), crate.position.x, crate.position.y, true);
                body.applyAngularImpulse(crate.angularImpulse().z(), true);
            }

            float lost = 0;
            for (int row = 0; row < water.count(); row++) {
                lost += DROP * (8 - water.velocity(row, new Vector3f()).x);
            }
            System.out.printf(
                    Locale.ROOT,
                    "The water lost %.2f kg m/s and the crate gained %.2f. It spins at %.2f rad/s.%n",
                    lost,
                    body.getMass() * body.getLinearVelocity().x,
                    body.getAngularVelocity());
        }
        shape.dispose();
        world.dispose();
    }
}
