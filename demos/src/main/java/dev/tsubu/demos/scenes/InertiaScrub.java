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
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** The physics of a scrolling list. */
@About(
        name = "inertia-scrub",
        topic = About.Topic.HAND,
        shows = "Flick the cards: they glide, slow down, and snap to the nearest.",
        equation = "v = v₀·exp(−c·t)",
        controls = "Drag sideways and let go while moving.",
        poster = 2.4)
@Stored("inertia-scrub scene")
public final class InertiaScrub extends Scene implements Interactive {
    private static final int CARDS = 9;
    private static final float SPACING = 1;
    private static final float LAST = -(CARDS - 1) * SPACING;

    @Setting(
            doc = "how quickly a glide slows",
            unit = "1/s",
            min = 0,
            usual = {1, 15})
    public float friction = 5.66f;

    @Setting(
            doc = "pull toward the nearest card",
            unit = "1/s²",
            min = 0,
            usual = {20, 400})
    public float stiffness = 150;

    @Setting(
            doc = "damping while it snaps",
            unit = "1/s",
            min = 0,
            usual = {0, 30})
    public float damping = 13;

    private final Snap snap = new Snap();

    /** One particle, which is the middle of the first card. */
    private Group strip;

    @Override
    public View view() {
        return new View.Flat(0, -0.05f, 4.6f, 2.4f);
    }

    @Override
    protected void tune() {
        snap.spacing = SPACING;
        snap.friction = friction;
        snap.stiffness = stiffness;
        snap.damping = damping;
        snap.instant = reducedMotion();
    }

    @Override
    protected void build(Simulation simulation) {
        Grabbable anywhere =
                new Grabbable(Setting.LIMIT).guide(place -> place.set(Math.max(LAST, Math.min(0, place.x)), 0, 0));
        strip = simulation.addGroup("strip", new Position(), new Velocity(), snap, anywhere, new Sleep());
        strip.spawn(0, 0, 0);
        strip.interpolate();
        simulation.add(Collider.leftWall(LAST).restitution(0));
        simulation.add(Collider.rightWall(0).restitution(0));
    }

    @Override
    public void script(double time, Pointer pointer) {
        double flicking = time % 2.5 - 0.5;
        float direction = time % 10 < 5 ? -1 : 1;
        pointer.position.set(direction * (8 * (float) Math.max(0, Math.min(0.25, flicking)) - 0.8f), 0, 0);
        pointer.setDown(Motions.during(flicking, 0, 0.2));
    }

    @Override
    public void drawBehind(Sketch sketch) {
        float first = Drawn.position(strip, 0).x;
        for (int card = 0; card < CARDS; card++) {
            float x = first + card * SPACING;
            float focus = Math.max(0, 1 - Math.abs(x) / SPACING);
            float size = 0.78f + 0.12f * focus;
            sketch.rectangle(
                    new Vector3f(x, 0, 0),
                    size,
                    1.4f * size,
                    Sketch.FILLED,
                    Ink.series(card).withAlpha(0.45f + 0.55f * focus));
            sketch.label(x, 0, Integer.toString(card + 1), 40, Ink.BACKGROUND);
            sketch.circle(
                    new Vector3f(0.12f * (card - (CARDS - 1) / 2f), -0.9f, 0),
                    0.025f,
                    Sketch.FILLED,
                    Ink.TEXT.withAlpha(0.2f + 0.8f * focus));
        }
    }
}
