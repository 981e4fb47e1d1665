package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** A magnet against springs. */
@About(
        name = "magnets",
        topic = About.Topic.FORCES,
        shows = "Iron filings, each on a spring to its home, flee a magnet or flock to it.",
        equation = "a = s / (r² + 0.09) − k·x − c·v",
        controls = "Move to repel; hold the button to attract.",
        poster = 2.2)
@Stored("magnets scene")
public final class Magnets extends Scene implements Interactive {
    private static final int COLUMNS = 8;
    private static final int LINES = 4;
    private static final float SPACING = 0.2f;

    @Setting(
            doc = "strength when repelling",
            unit = "m³/s²",
            min = 0,
            usual = {0, 2})
    public float repel = 0.252f;

    @Setting(
            doc = "strength when attracting",
            unit = "m³/s²",
            min = 0,
            usual = {0, 2})
    public float attract = 0.312f;

    @Setting(
            doc = "pull toward home",
            unit = "1/s²",
            min = 0,
            usual = {0, 200})
    public float stiffness = 46;

    @Setting(
            doc = "how quickly speed is lost",
            unit = "1/s",
            min = 0,
            usual = {0, 30})
    public float damping = 9.05f;

    private final Magnet magnet = new Magnet(0, 0, 0, 0);
    private final SpringAnchor spring = new SpringAnchor();
    private Group filings;

    @Override
    public View view() {
        return new View.Flat(0, 0, 1.9f, 1.1f);
    }

    @Override
    protected void tune() {
        spring.stiffness = stiffness;
        spring.damping = damping;
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = Appearance.disc(0.05f).colorBySpeed(Gradient.of(Color.rgb(0xb9c6d8), Ink.AMBER), 0.15f);
        filings = simulation.addGroup("filings", new Position(), new Velocity(), spring, new Sleep(), look);
        for (int line = 0; line < LINES; line++) {
            for (int column = 0; column < COLUMNS; column++) {
                filings.spawn((column - (COLUMNS - 1) / 2f) * SPACING, ((LINES - 1) / 2f - line) * SPACING, 0);
            }
        }
        simulation.add(magnet);
    }

    @Override
    public void script(double time, Pointer pointer) {
        pointer.position.set(0.6f * Motions.wave(time, 5), 0.22f * Motions.wave(time, 3.7), 0);
        pointer.setDown(time % 10 >= 5);
    }

    @Override
    public void respond(Pointer pointer) {
        magnet.position.set(pointer.position);
        magnet.strength = pointer.isDown() ? attract : -repel;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        for (int row = 0; row < filings.count(); row++) {
            Vector3f home = filings.get(SpringAnchor.HOME, row, new Vector3f());
            sketch.circle(home, 0.007f, Sketch.FILLED, Ink.LINE);
            sketch.line(home, Drawn.position(filings, row), 2, Ink.LINE);
        }
        Color pole = magnet.strength > 0 ? Ink.SKY : Ink.CORAL;
        sketch.circle(magnet.position, 0.3f, Sketch.FILLED, pole.withAlpha(0.07f));
        sketch.circle(magnet.position, 0.045f, 3, pole);
    }
}
