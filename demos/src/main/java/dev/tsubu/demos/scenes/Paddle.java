package dev.tsubu.demos.scenes;

import com.artemis.BaseSystem;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;
import org.joml.Vector3f;

/** A game: the engine does the bouncing, and {@link PaddleRules} the rest. */
@About(
        name = "paddle",
        topic = About.Topic.HAND,
        shows = "Break the bricks. Where the ball meets the paddle decides where it goes.",
        equation = "vₓ = 0.9·speed·offset",
        controls = "Move sideways to steer the paddle.",
        poster = 9)
@Stored("paddle scene")
public final class Paddle extends Scene implements Interactive {
    static final float WIDTH = 4.2f;
    static final float HEIGHT = 3.2f;
    static final float PADDLE_WIDTH = 0.8f;
    static final float PADDLE_HEIGHT = 0.1f;
    static final float PADDLE_Y = 0.25f;
    static final float BALL_RADIUS = 0.06f;

    @Setting(
            doc = "speed of the ball",
            unit = "m/s",
            min = 0.1f,
            max = 50,
            usual = {1, 8})
    public float speed = 3;

    private final Collider paddle = new Collider(new Solid.Box(PADDLE_WIDTH, PADDLE_HEIGHT, 1))
            .at(0, PADDLE_Y, 0)
            .restitution(1);
    private final PaddleRules rules = new PaddleRules(paddle);
    private Group ball;

    @Override
    public View view() {
        return new View.Flat(0, HEIGHT / 2, WIDTH + 0.3f, HEIGHT + 0.3f);
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(rules);
    }

    @Override
    protected void tune() {
        rules.speed = speed;
    }

    @Override
    protected void build(Simulation simulation) {
        ball = simulation.addGroup(
                "ball",
                new Position(),
                new Velocity(),
                new Radius(BALL_RADIUS),
                new Events(),
                Appearance.disc(1).color(Ink.TEXT));
        simulation.add(paddle);
        simulation.add(Collider.leftWall(-WIDTH / 2).restitution(1));
        simulation.add(Collider.rightWall(WIDTH / 2).restitution(1));
        simulation.add(Collider.ceiling(HEIGHT).restitution(1));
        rules.start();
    }

    @Override
    public void script(double time, Pointer pointer) {
        pointer.position.set(ball.floats(VectorColumn.POSITION.x())[0] + 0.25f * Motions.wave(time, 3.1), PADDLE_Y, 0);
    }

    @Override
    public void respond(Pointer pointer) {
        float most = (WIDTH - PADDLE_WIDTH) / 2;
        paddle.position.x = Math.max(-most, Math.min(most, pointer.position.x));
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.rectangle(new Vector3f(0, HEIGHT / 2, 0), WIDTH + 0.02f, HEIGHT + 0.02f, 2, Ink.LINE);
        sketch.rectangle(
                Drawn.position(paddle, ball.simulation()), PADDLE_WIDTH, PADDLE_HEIGHT, Sketch.FILLED, Ink.SKY);
        for (Handle brick : ball.simulation().entitiesWith(PaddleRules.Brick.class)) {
            Color color = Ink.series(brick.get(PaddleRules.Brick.class).line)
                    .withAlpha(brick.get(Collider.class).active ? 1 : 0.04f);
            sketch.rectangle(
                    brick.get(Collider.class).position,
                    PaddleRules.BRICK_WIDTH,
                    PaddleRules.BRICK_HEIGHT,
                    Sketch.FILLED,
                    color);
        }
    }

    @Override
    public void drawOver(Sketch sketch) {
        sketch.label(0, HEIGHT - 0.17f, "score " + rules.score(), 17, Ink.TEXT);
    }

    int score() {
        return rules.score();
    }
}
