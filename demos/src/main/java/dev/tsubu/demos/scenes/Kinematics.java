package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The first five exercises of a physics course, side by side. */
@About(
        name = "kinematics",
        topic = About.Topic.TEXTBOOK,
        shows =
                "Five cubes: steady speed, steady acceleration, and a throw with no floor, a dead stop and a perfect bounce.",
        equation = "x = x₀ + v₀·t + a·t²/2",
        poster = 1.1)
@Stored("kinematics scene")
public final class Kinematics extends Scene {
    private static final float HALF = 0.35f;
    private static final float TRACK = 12;

    @Restarts
    @Setting(
            doc = "speed of the first cube",
            unit = "m/s",
            usual = {0, 10})
    public float speed = 3;

    @Setting(
            doc = "acceleration of the second",
            unit = "m/s²",
            usual = {0, 10})
    public float acceleration = 3;

    @Restarts
    @Setting(
            doc = "upward speed of the other three",
            unit = "m/s",
            min = 0,
            usual = {0, 12})
    public float launch = 8;

    @Setting(
            doc = "downward pull on those",
            unit = "m/s²",
            usual = {1, 25})
    public float gravity = 9.8f;

    private final Wind push = new Wind();
    private final Gravity down = new Gravity();
    private final List<Group> cubes = new ArrayList<>();

    @Override
    public View view() {
        return new View.Deep(1, 15, 18, 20);
    }

    @Override
    protected void tune() {
        push.push.x = acceleration;
        down.acceleration.y = -gravity;
    }

    @Override
    protected void build(Simulation simulation) {
        Vector3f up = new Vector3f(0, launch, 0);
        cube(simulation, "steady", -5, 3.5f, new Vector3f(speed, 0, 0));
        cube(simulation, "accelerating", -5, 1.5f, new Vector3f()).add(push);
        cube(simulation, "no floor", -3, -2.5f, up).add(down);
        cube(simulation, "dead stop", 0.5f, -2.5f, up)
                .add(down, Collider.floor(0).restitution(0));
        cube(simulation, "bounce", 4, -2.5f, up).add(down, Collider.floor(0).restitution(1));
    }

    private Group cube(Simulation simulation, String name, float x, float z, Vector3fc velocity) {
        Appearance look = new Appearance(Appearance.Sprite.CUBE, 1).color(Ink.series(cubes.size()));
        Group cube = simulation.addGroup(name, new Position(), new Velocity(), new Radius(HALF), new Sleep(), look);
        cube.spawn(new Vector3f(x, HALF, z), velocity);
        cubes.add(cube);
        return cube;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        sketch.grid((int) TRACK / 2, 1, Color.rgb(0x252e3f));
        sketch.axes(new Vector3f(), 1.2f);
    }

    @Override
    public void drawOver(Sketch sketch) {
        for (Group cube : cubes) {
            Vector3f place = Drawn.position(cube, 0);
            sketch.label(place.add(0, 2.2f * HALF, 0), cube.name(), 14, Sketch.Align.CENTRE, Ink.TEXT);
        }
    }
}
