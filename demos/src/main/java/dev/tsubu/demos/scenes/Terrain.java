package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scene.Surface;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Samples;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.Triangles;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Level geometry in 3D. */
@About(
        name = "terrain",
        topic = About.Topic.EFFECTS,
        shows = "Debris from a volcano bounces off a mesh, and runs down the gullies of a height field.",
        equation = "it slides where tan θ > μ",
        poster = 8)
@Stored("terrain scene")
public final class Terrain extends Scene {
    private static final int SIDE = 161;
    private static final float WIDTH = 32;
    private static final Gradient ROCK = Gradient.rgb(0x8a7060, 0x6c6872, 0x3c4c58, 0x10141c);

    @Setting(
            doc = "pieces a second",
            unit = "1/s",
            min = 0,
            usual = {0, 20_000})
    public float rate = 4000;

    @Setting(
            doc = "Coulomb coefficient",
            min = 0,
            usual = {0, 1})
    public float friction = 0.25f;

    private final Emitter vent = new Emitter().spread(26).speed(4, 10);
    private final Collider ground = new Collider().restitution(0.25f).bounceFriction(0.3f);

    /** A cone with a crater, cut by gullies that wander. */
    private static Vector3f land(double u, double v) {
        double x = (u - 0.5) * WIDTH;
        double z = (v - 0.5) * WIDTH;
        double r = StrictMath.hypot(x, z);
        double gullies =
                Math.abs(StrictMath.sin(5.5 * StrictMath.atan2(z, x) + 0.7 * StrictMath.sin(0.8 * r + 0.3 * x)));
        double cone = 7 * StrictMath.exp(-r / 5.5) - 2.6 * StrictMath.exp(-r * r / 1.3);
        double hills = 0.25 * StrictMath.sin(0.6 * x + 1) * StrictMath.sin(0.5 * z);
        return new Vector3f((float) x, (float) (cone + hills + 0.45 * r * StrictMath.exp(-r / 4) * gullies), (float) z);
    }

    /** A ring of stone, half buried in the slope. */
    private static Vector3f arch(double u, double v) {
        double out = 1.9 + (0.42 + 0.05 * StrictMath.sin(14 * Math.PI * u)) * StrictMath.cos(2 * Math.PI * v);
        return new Vector3f(
                (float) (2.2 + out * StrictMath.cos(2 * Math.PI * u)),
                (float) (2.7 + out * StrictMath.sin(2 * Math.PI * u)),
                (float) (4.6 - 0.6 * StrictMath.sin(2 * Math.PI * v)));
    }

    /** It fades into the dark before its edge. */
    private static Color rock(Vector3fc place) {
        float out = Math.min(1, 2 * (float) StrictMath.hypot(place.x(), place.z()) / WIDTH);
        return new Color(ROCK.red().at(out), ROCK.green().at(out), ROCK.blue().at(out), 1);
    }

    @Override
    public View view() {
        return new View.Deep(4, 23, 0, 22);
    }

    @Override
    protected void tune() {
        vent.at(0, 5, 0).rate(rate);
        ground.friction(friction);
    }

    @Override
    protected void build(Simulation simulation) {
        Triangles land = Surface.sheet(SIDE, Terrain::land);
        float[] vertices = land.vertices();
        float[] heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = vertices[3 * i + 1];
        }
        ground.solid = new Solid.HeightField(new Samples(SIDE, SIDE, heights), WIDTH, 1, WIDTH);
        Triangles arch = Surface.sheet(49, Terrain::arch);
        simulation.add(ground, new Gravity());
        simulation.add(
                new Collider(new Solid.TriangleMesh(arch)).restitution(0.4f).friction(0.2f));

        Surface.add(simulation, "land", land, Terrain::rock);
        Surface.add(simulation, "arch", arch, at -> Color.rgb(0x8a8f9c));
        Gradient cooling = Gradient.rgb(0xfff0b0, 0xffa030, 0xff5a18, 0xc02810, 0x401010);
        simulation.addGroup(
                "debris",
                new Position(),
                new Velocity(),
                new Radius(0.035f),
                Life.between(4, 7),
                vent,
                new Appearance(Appearance.Sprite.DISC, 1).colorOverLife(cooling).sizeOverLife(1, 1, 1, 1, 0));
    }
}
