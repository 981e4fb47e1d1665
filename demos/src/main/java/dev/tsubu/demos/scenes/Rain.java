package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** Sub-emitters that answer hits. */
@About(
        name = "rain",
        topic = About.Topic.EFFECTS,
        shows = "Each drop dies where it lands, and splashes along the surface's normal.",
        equation = "v∞ = wind + g/c")
@Stored("rain scene")
public final class Rain extends Scene implements Scalable {
    private static final float LAMP_HEIGHT = 2.4f;
    private static final float LAMP_RADIUS = 0.75f;
    private static final int SPLASH = 5;

    /** The particles alive for each drop a second: the drop as it falls, its splash and its ripple. */
    private static final float CROWD = 0.7f + SPLASH * 0.3f + 0.45f;

    private static final Flipbook RIPPLE = Flipbook.of(Image.paint(96, 24, (x, y) -> {
        double fromRim = Math.hypot(2 * x - 1, 2 * y - 1) - 0.82;
        return Color.WHITE.withAlpha((float) Math.exp(-fromRim * fromRim * 150));
    }));

    @Setting(
            doc = "drops a second",
            unit = "1/s",
            min = 0,
            usual = {0, 20_000})
    public float rate = 2600;

    @Setting(
            doc = "speed of the air",
            unit = "m/s",
            usual = {-8, 8})
    public float wind = 1.6f;

    private final Emitter cloud =
            new Emitter().shape(new Shape.Rectangle(16, 10)).prewarm(1.5f);
    private final Drag air = new Drag(1);

    @Override
    public View view() {
        return new View.Deep(1.5f, 8, 0, 12);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / CROWD;
    }

    @Override
    protected void tune() {
        air.flow.x = wind;
        float speed = (float) StrictMath.hypot(wind, 9.8);
        cloud.at(-0.7f * wind, 6.9f, -1).rate(rate).toward(wind, -9.8f, 0).speed(0.9f * speed, 1.1f * speed);
    }

    @Override
    protected void build(Simulation simulation) {
        Color water = Color.rgb(0x9cc8ff);
        simulation
                .addGroup(
                        "lamp",
                        new Position(),
                        new Appearance(Appearance.Sprite.SPHERE, 2 * LAMP_RADIUS).color(Color.rgb(0xffa23c)))
                .spawn(0, LAMP_HEIGHT - 1, 0);
        simulation.addGroup(
                "drops",
                new Position(),
                new Velocity(),
                new Life(5),
                cloud,
                air,
                Appearance.glow(0.022f).stretch(0.045f).color(water).opacityOverLife(Track.between(0.25f, 0.9f)));
        simulation.addGroup(
                "splashes",
                new Position(),
                new Velocity(),
                Life.between(0.2f, 0.4f),
                new Emitter().on(Trigger.Moment.HIT, "drops", SPLASH).spread(55).speed(0.9f, 2.1f),
                Appearance.glow(0.03f).stretch(0.015f).color(water).opacityOverLife(Track.of(1, 0.8f, 0)));
        simulation.addGroup(
                "ripples",
                new Position(),
                new Life(0.45f),
                new Emitter().on(Trigger.Moment.HIT, "drops", 1),
                Appearance.image(RIPPLE, 0.42f)
                        .blend(Appearance.Blend.ADDITIVE)
                        .color(water)
                        .sizeOverLife(0.1f, 0.7f, 1)
                        .opacityOverLife(Track.of(0.45f, 0.2f, 0)));
        simulation.add(new Gravity());
        simulation.add(Collider.floor(0).response(Collider.Response.KILL), new Layers("drops"));
        simulation.add(
                new Collider(new Solid.Sphere(LAMP_RADIUS))
                        .at(0, LAMP_HEIGHT - 1, 0)
                        .response(Collider.Response.KILL),
                new Layers("drops"));
    }
}
