package dev.tsubu.bench.peer;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.tsubu.bench.Timed;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Discs in a bin, in libGDX's Box2D, which has one thread. */
public final class Box2dPile {
    private final World world;
    private final List<Body> discs = new ArrayList<>();

    public Box2dPile(List<Vector3f> centres, float radius, float width, float friction) {
        Box2D.init();
        world = new World(new Vector2(0, -9.8f), false);
        ChainShape bin = new ChainShape();
        bin.createChain(new float[] {-width / 2, 50, -width / 2, 0, width / 2, 0, width / 2, 50});
        world.createBody(new BodyDef()).createFixture(bin, 0).setFriction(friction);
        CircleShape circle = new CircleShape();
        circle.setRadius(radius);
        BodyDef disc = new BodyDef();
        disc.type = BodyDef.BodyType.DynamicBody;
        for (Vector3f centre : centres) {
            disc.position.set(centre.x, centre.y);
            Body body = world.createBody(disc);
            body.createFixture(circle, 1).setFriction(friction);
            discs.add(body);
        }
    }

    /** Takes a step with the iterations that libGDX's guide gives. */
    public void step() {
        world.step(Timed.STEP, 6, 2);
    }

    public List<Vector3f> centres() {
        return discs.stream()
                .map(disc -> new Vector3f(disc.getPosition().x, disc.getPosition().y, 0))
                .toList();
    }
}
