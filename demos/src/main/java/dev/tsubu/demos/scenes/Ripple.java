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
import dev.tsubu.systems.force.Repeller;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.link.Sheet;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;

/** A wave through coupled springs. */
@About(
        name = "ripple",
        topic = About.Topic.FORCES,
        shows = "Each point of a hanging sheet follows its neighbours, so a push spreads as a wave.",
        equation = "a = κ·(mean(xₙ) − x) − k·x − c·v",
        controls = "Move through the sheet to push it.",
        poster = 2.4)
@Stored("ripple scene")
public final class Ripple extends Scene implements Interactive {
    private static final int COLUMNS = 12;
    private static final int LINES = 5;
    private static final float SPACING = 0.16f;

    @Setting(
            doc = "push at the pointer",
            unit = "m/s²",
            usual = {0, 40})
    public float push = 9;

    @Setting(
            doc = "pull toward the neighbours",
            unit = "1/s²",
            min = 0,
            usual = {0, 400})
    public float coupling = 60;

    @Setting(
            doc = "pull toward home",
            unit = "1/s²",
            min = 0,
            usual = {0, 300})
    public float stiffness = 90;

    @Setting(
            doc = "how quickly speed is lost",
            unit = "1/s",
            min = 0,
            usual = {0, 20})
    public float damping = 6.32f;

    private final Repeller finger = new Repeller();
    private final Sheet sheet = new Sheet(COLUMNS);
    private final SpringAnchor spring = new SpringAnchor();
    private Group points;

    @Override
    public View view() {
        return new View.Flat(0, -0.38f, 2.2f, 1.2f);
    }

    @Override
    protected void tune() {
        finger.push = push;
        finger.reach = 0.36f;
        sheet.coupling = coupling;
        spring.stiffness = stiffness;
        spring.damping = damping;
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = Appearance.disc(0.04f).colorBySpeed(Gradient.of(Ink.SKY, Ink.MINT, Color.WHITE), 0.35f);
        points = simulation.addGroup(
                "sheet", new Position(), new Velocity(), new Pin(), spring, sheet, new Sleep(), look);
        for (int line = 0; line < LINES; line++) {
            for (int column = 0; column < COLUMNS; column++) {
                int row = points.spawn((column - (COLUMNS - 1) / 2f) * SPACING, -line * SPACING, 0);
                points.set(Pin.PINNED, row, line == 0 ? 1 : 0);
            }
        }
        simulation.add(finger);
    }

    @Override
    public void script(double time, Pointer pointer) {
        pointer.position.set(-0.9f * Motions.wave(time + 0.2, 5), -0.42f + 0.14f * Motions.wave(time, 1.9), 0);
    }

    @Override
    public void respond(Pointer pointer) {
        finger.position.set(pointer.position);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.circle(finger.position, finger.reach, Sketch.FILLED, Ink.AMBER.withAlpha(0.06f));
        sketch.circle(finger.position, 0.03f, 3, Ink.AMBER);
        sketch.line(-1, 0, 1, 0, 5, Ink.LINE);
        for (int row = COLUMNS; row < points.count(); row++) {
            sketch.line(Drawn.position(points, row), Drawn.position(points, row - COLUMNS), 1.5f, Ink.LINE);
            if (row % COLUMNS > 0) {
                sketch.line(Drawn.position(points, row), Drawn.position(points, row - 1), 1.5f, Ink.LINE);
            }
        }
    }
}
