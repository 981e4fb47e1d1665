package dev.tsubu.demos.scenes;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.annotations.Wire;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.event.Event;
import dev.tsubu.systems.event.Events;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The rules of the paddle game, as a plain Artemis system. It runs after the bounces, and reads what they hit. */
@Stored("paddle rules")
final class PaddleRules extends BaseSystem {
    static final float BRICK_WIDTH = 0.6f;
    static final float BRICK_HEIGHT = 0.18f;

    private static final int LINES = 3;
    private static final int COLUMNS = 6;
    private static final float GAP = 0.06f;

    /** Marks a collider as a brick. */
    @Stored("brick")
    public static final class Brick extends Component {
        /** Counted from the top, where bricks are worth the most. */
        public int line;
    }

    @Stored("speed")
    float speed;

    @Wire
    private transient Simulation simulation;

    private final transient Collider paddle;
    private final transient Vector3f velocity = new Vector3f();
    private final transient Vector3f place = new Vector3f();

    @Stored("score")
    private int score;

    PaddleRules(Collider paddle) {
        this.paddle = paddle;
    }

    int score() {
        return score;
    }

    void start() {
        layBricks();
        simulation.group("ball").spawn(0, 0, 0);
        serve(simulation.group("ball"));
    }

    @Override
    protected void processSystem() {
        Group ball = simulation.group("ball");
        ball.velocity(0, velocity);
        Events events = ball.get(Events.class);
        for (int i = 0; i < events.count(); i++) {
            Event hit = events.get(i);
            Handle target = hit.other();
            if (target != null && target.has(Brick.class)) {
                score += 10 * (LINES - target.get(Brick.class).line);
                target.get(Collider.class).active = false;
            } else if (target != null
                    && target.components().contains(paddle)
                    && hit.normal().y() > 0) {
                float offset =
                        Math.max(-1, Math.min(1, (hit.position().x() - paddle.position.x) / (Paddle.PADDLE_WIDTH / 2)));
                velocity.x = 0.9f * speed * offset;
                velocity.y = (float) Math.sqrt(speed * speed - velocity.x * velocity.x);
            }
        }
        // A corner can turn the ball nearly level, and it would then take an age to come back.
        velocity.y = Math.copySign(Math.max(Math.abs(velocity.y), 0.25f * velocity.length()), velocity.y);
        ball.set(VectorColumn.VELOCITY, 0, velocity.normalize(speed));
        if (ball.position(0, place).y < -Paddle.BALL_RADIUS) {
            serve(ball);
        } else if (place.y < Paddle.HEIGHT / 2 && bricks().noneMatch(brick -> brick.active)) {
            bricks().forEach(brick -> brick.active = true);
        }
    }

    private Stream<Collider> bricks() {
        return simulation.entitiesWith(Brick.class).stream().map(brick -> brick.get(Collider.class));
    }

    private void serve(Group ball) {
        ball.set(VectorColumn.POSITION, 0, place.set(paddle.position).add(0, 0.2f, 0));
        ball.set(VectorColumn.VELOCITY, 0, velocity.set(0.4f, 1, 0).normalize(speed));
    }

    private void layBricks() {
        for (int line = 0; line < LINES; line++) {
            for (int column = 0; column < COLUMNS; column++) {
                Brick brick = new Brick();
                brick.line = line;
                float x = (column - (COLUMNS - 1) / 2f) * (BRICK_WIDTH + GAP);
                float y = Paddle.HEIGHT - 0.5f - line * (BRICK_HEIGHT + GAP);
                simulation.add(
                        brick,
                        new Collider(new Solid.Box(BRICK_WIDTH, BRICK_HEIGHT, 1))
                                .at(x, y, 0)
                                .restitution(1));
            }
        }
    }
}
