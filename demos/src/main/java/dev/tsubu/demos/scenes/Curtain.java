package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;

/** Cloth in the wind. */
@About(
        name = "cloth",
        topic = About.Topic.MATTER,
        shows = "A curtain catches the wind by the way that it faces. Pull hard and it tears.",
        equation = "Δx = −C·w / (Σw + α/h²)",
        controls = "Drag the cloth; drag beside it and through it to cut.",
        poster = 4)
@Stored("cloth scene")
public final class Curtain extends Scene implements Interactive, Scalable {
    /** In metres. */
    public static final float SIDE = 4;

    /** In kg/m². */
    public static final float DENSITY = 0.3f;

    private static final float TOP = 4.6f;

    @Restarts
    @Setting(
            doc = "points along each side",
            min = 2,
            max = 1024,
            usual = {8, 160})
    public int side = 56;

    @Setting(
            doc = "speed of the gusts",
            unit = "m/s",
            usual = {0, 15})
    public float wind = 4;

    @Setting(
            doc = "stretch at which it tears; 0 for never",
            min = 0,
            usual = {0, 8})
    public float tearStrain = 4;

    private final Cloth cloth = new Cloth();
    private final Drag air = new Drag(1.5f);
    private Group curtain;

    @Stored("cutting")
    private boolean cutting;

    @Override
    public View view() {
        return new View.Deep(2.6f, 8.6f, 24, 8);
    }

    @Override
    public void scaleTo(int particles) {
        side = (int) Math.max(2, Math.round(Math.sqrt(particles)));
    }

    @Override
    protected void tune() {
        cloth.tearStrain = tearStrain;
    }

    @Override
    protected void build(Simulation simulation) {
        curtain = simulation.addGroup(
                "cloth",
                new Position(),
                new Velocity(),
                new Grabbable(0.5f),
                new Tint(),
                new Appearance(Appearance.Sprite.SURFACE, 1));
        cloth.weave(
                curtain,
                new Vector3f(-SIDE / 2, TOP, 0),
                new Vector3f(SIDE, 0, 0),
                new Vector3f(0, -SIDE, 0),
                side,
                side,
                DENSITY);

        for (int row = 0; row < curtain.count(); row++) {
            curtain.set(Pin.PINNED, row, row < side ? 1 : 0);
            int stripe = row % side * 11 / side;
            curtain.ints(Tint.COLOR)[row] = (stripe % 2 == 0 ? Ink.CORAL : Color.rgb(0xfff0dc)).packed();
        }
        simulation.add(new Gravity());
        simulation.add(air);
    }

    @Override
    protected void animate(double time) {
        air.flow
                .set(0.5f * Motions.wave(time, 3.1), 0, -0.6f - 0.4f * Motions.wave(time, 4.3))
                .mul(wind);
    }

    @Override
    public void script(double time, Pointer pointer) {
        double pulling = time % 9 - 2;
        if (pulling < 0 || pulling > 3) {
            curtain.position(curtain.count() - 1, pointer.position);
        } else {
            pointer.position.lerp(new Vector3f(0.2f, 1.7f, 1), 0.03f);
        }
        pointer.setDown(Motions.during(pulling, 0, 3));
    }

    @Override
    public void respond(Pointer pointer) {
        cutting = pointer.isDown() && (pointer.justPressed() ? !pointer.isHolding() : cutting);
        if (cutting) {
            curtain.get(Links.class).cutNear(pointer.position, 0.06f + SIDE / side / 2);
        }
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.grid(4, 1, Ink.FAINT);
        sketch.line(new Vector3f(-SIDE / 2 - 0.2f, TOP, 0), new Vector3f(SIDE / 2 + 0.2f, TOP, 0), 7, Ink.MUTED);
    }
}
