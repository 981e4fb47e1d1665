package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** An effect of four layers, with a flipbook that the scene paints. */
@About(
        name = "campfire",
        topic = About.Topic.EFFECTS,
        shows = "Flames, smoke and embers are layers of one effect, which the same air stirs.",
        equation = "a = lift + curl ψ − c·(v − wind)",
        poster = 4)
@Stored("campfire scene")
public final class Campfire extends Scene implements Scalable {
    /** The particles alive at a rate of 1: each layer's births a second times its mean life. */
    private static final float CROWD = 22 * 4 + 5 * 1 + 420 * 0.8f + 30 * 2.2f;

    /** Sixteen ragged puffs, in a grid of four by four. */
    private static final Flipbook PUFFS =
            Flipbook.of(Image.paint(256, 256, Campfire::puff)).grid(4, 4);

    private static final Effect FIRE = Effect.of(
                    "smoke",
                    () -> List.of(
                            new Emitter()
                                    .at(0, 0.9f, 0)
                                    .rate(22)
                                    .shape(new Shape.Ball(0.15f))
                                    .speed(0.6f, 0.9f)
                                    .prewarm(4),
                            Life.between(3, 5),
                            new Gravity(-0.6f),
                            Appearance.image(PUFFS, 1)
                                    .sizeOverLife(0.5f, 1.1f, 1.6f, 2)
                                    .rotation(Track.between(0, 360))
                                    .spin(Track.between(-30, 30))
                                    .colorOverLife(Gradient.rgb(0xa85a28, 0x4a4040, 0x30343c, 0x282c34)
                                            .withAlpha(0, 0.2f, 0.13f, 0.06f, 0))))
            .and(
                    "halo",
                    () -> List.of(
                            new Emitter().at(0, 0.35f, 0).rate(5).prewarm(1),
                            new Life(1),
                            Appearance.glow(4.2f)
                                    .color(Color.rgb(0xff6a20))
                                    .opacityOverLife(Track.between(0.07f, 0.14f).times(Curve.of(0, 1, 0)))))
            .and(
                    "flames",
                    () -> List.of(
                            new Emitter()
                                    .at(0, 0.12f, 0)
                                    .rate(420)
                                    .shape(new Shape.Box(0.85f, 0.12f, 0))
                                    .speed(0.2f, 0.7f)
                                    .prewarm(1),
                            Life.between(0.55f, 1.05f),
                            new Gravity(-3.6f),
                            new Magnet(0, 1.3f, 0, 1.1f),
                            Appearance.image(PUFFS.looping(14), 0.42f)
                                    .blend(Appearance.Blend.ADDITIVE)
                                    .sizeOverLife(Track.between(0.6f, 1.1f).times(Curve.of(0.6f, 1, 0.8f, 0.5f, 0.15f)))
                                    .rotation(Track.between(0, 360))
                                    .spin(Track.between(-120, 120))
                                    .colorOverLife(Gradient.rgb(0xffc880, 0xff8a2c, 0xff5a14, 0xe03008, 0x801404)
                                            .withAlpha(0, 0.2f, 0.3f, 0.34f, 0))))
            .and(
                    "embers",
                    () -> List.of(
                            new Emitter()
                                    .at(0, 0.3f, 0)
                                    .rate(30)
                                    .shape(new Shape.Ball(0.25f))
                                    .spread(35)
                                    .speed(0.8f, 2.6f)
                                    .prewarm(3),
                            Life.between(1.2f, 3.2f),
                            new Gravity(-1.3f),
                            swirls(3.5f, 0.35f),
                            Appearance.glow(0.035f)
                                    .stretch(0.045f)
                                    .colorOverLife(Gradient.rgb(0xfff0b0, 0xffa030, 0xff5010)
                                            .withAlpha(1, 1, 0.9f, 0))));

    @Setting(
            doc = "multiplies the number of particles",
            min = 0,
            usual = {0, 3})
    public float rate = 1;

    @Setting(
            doc = "speed of the air",
            unit = "m/s",
            usual = {-2, 2})
    public float wind = 0.2f;

    private final Drag air = new Drag(1.4f);
    private final CurlNoise swirls = swirls(1.1f, 0.45f);

    @Stored("fire")
    private @Nullable Instance fire;

    private static CurlNoise swirls(float strength, float size) {
        CurlNoise noise = new CurlNoise();
        noise.strength = strength;
        noise.scale = size;
        return noise;
    }

    private static Color puff(float across, float down) {
        double phase = (Math.floor(across * 4) + 4 * Math.floor(down * 4)) * Math.PI / 8;
        double x = across * 4 % 1 * 2 - 1;
        double y = down * 4 % 1 * 2 - 1;
        double lumps =
                Math.sin(5 * x + 2 * Math.sin(3 * y + phase) + phase) * Math.sin(4 * y + 2 * Math.sin(4 * x - phase));
        double inside = Math.max(0, 1 - x * x - y * y);
        return Color.WHITE.withAlpha((float) (inside * inside * (0.65 + 0.35 * lumps)));
    }

    @Override
    public View view() {
        return new View.Flat(0, 1.35f, 3, 3.3f);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / CROWD;
    }

    @Override
    protected void tune() {
        air.flow.x = wind;
        if (fire != null) {
            fire.rate(rate).tint(Color.WHITE.withAlpha(Math.max(0.004f, Math.min(1, 1 / rate))));
        }
    }

    @Override
    protected void build(Simulation simulation) {
        fire = FIRE.play(simulation);
        simulation.add(air, swirls);
        tune();
    }

    @Override
    protected void animate(double time) {
        swirls.position.y = 0.9f * (float) time;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        for (int log = 0; log < 40; log++) {
            float along = log / 39f - 0.5f;
            sketch.circle(
                    new Vector3f(1.2f * along, 0.08f + 0.22f * along, 0), 0.07f, Sketch.FILLED, Color.rgb(0x1e120c));
            sketch.circle(
                    new Vector3f(1.2f * along, 0.07f - 0.2f * along, 0), 0.075f, Sketch.FILLED, Color.rgb(0x2a1810));
        }
        for (int stone = -4; stone <= 4; stone++) {
            sketch.circle(
                    new Vector3f(0.19f * stone, -0.13f + 0.004f * stone * stone, 0),
                    0.095f + 0.012f * (stone % 2),
                    Sketch.FILLED,
                    Ink.FAINT);
        }
    }
}
