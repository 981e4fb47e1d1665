package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scene.Stirrer;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.emit.Cell;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.stream.Stream;

/** Many contacts in 2D. */
@About(
        name = "pile",
        topic = About.Topic.MATTER,
        shows = "Discs pour into a bin and settle under their own weight.",
        equation = "|xᵢ − xⱼ| ≥ rᵢ + rⱼ",
        controls = "Hold the button to stir with a ball.",
        poster = 4.4)
@Stored("pile scene")
public final class Pile extends Scene implements Interactive, Scalable {
    public static final float RADIUS = 0.1f;
    public static final float FRICTION = 0.3f;

    @Restarts
    @Setting(
            doc = "number of discs",
            min = 1,
            max = 1e7f,
            usual = {100, 30_000})
    public int count = 2500;

    @Setting(
            doc = "Coulomb coefficient",
            min = 0,
            usual = {0, 1})
    public float friction = FRICTION;

    @Setting(doc = "whether the script stirs it")
    public boolean stir = true;

    private final Contact contact = new Contact();

    @Stored("stirrer")
    private final Stirrer stirrer = new Stirrer(0.9f);

    /** The bin is 40 m wide for 10,000 discs. A larger pile is wider and no deeper; a smaller one keeps the shape. */
    public float width() {
        return 40 * (float) Math.max(Math.max(0.05, Math.sqrt(count / 1e4)), count / 1e4);
    }

    private float depth() {
        return count * 4 * RADIUS * RADIUS / width();
    }

    @Override
    public View view() {
        return new View.Flat(0, 0.75f * depth(), width() + 1, 1.7f * depth() + 1);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void tune() {
        contact.friction = friction;
    }

    @Override
    protected void build(Simulation simulation) {
        Group discs = simulation.addGroup(
                "discs",
                new Position(),
                new Velocity(),
                new Radius(RADIUS),
                contact,
                new Tint(),
                new Sleep(),
                Appearance.disc(1));
        float spacing = 2.2f * RADIUS;
        int columns = (int) (width() / spacing);
        discs.spawn(count, p -> {
            Cell cell = Cell.of(p.birthIndex(), columns);
            Scalar x = cell.column().sub((columns - 1) / 2f).add(p.random(-0.04f, 0.04f));
            p.setPosition(p.vec(x, cell.line().add(0.5f), Scalar.of(0)).mul(spacing));
        });
        for (int row = 0; row < count; row++) {
            discs.ints(Tint.COLOR)[row] = Ink.series((int) (5L * row / count)).packed();
        }
        simulation.add(new Gravity());
        Stream.of(Collider.floor(0), Collider.leftWall(-width() / 2), Collider.rightWall(width() / 2))
                .forEach(side -> simulation.add(side.restitution(0).friction(FRICTION)));
        stirrer.joinTo(simulation);
    }

    @Override
    public void script(double time, Pointer pointer) {
        double stirring = time % 14 - 2;
        pointer.position.set(-5 + 2.8f * (float) stirring, depth() * (1.1f - 0.7f * Motions.wave(stirring, 8)), 0);
        pointer.setDown(stir && Motions.during(stirring, 0, 4));
    }

    @Override
    public void respond(Pointer pointer) {
        stirrer.follow(pointer);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        Ink.bin(sketch, width(), 1.4f * depth());
        stirrer.draw(sketch);
    }
}
