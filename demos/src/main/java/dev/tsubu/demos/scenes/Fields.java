package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Several kinds of field at once, to rearrange. */
@About(
        name = "fields",
        topic = About.Topic.FORCES,
        shows = "A stream winds past two attractors, a vortex and a patch of curl noise.",
        equation = "a = Σ fields − c·(v − flow)",
        controls = "Drag a ring to move its field.",
        poster = 9)
@Stored("fields scene")
public final class Fields extends Scene implements Interactive, Scalable {
    private static final float LIFE = 9;
    private static final List<String> NAMES = List.of("attractor", "attractor", "vortex", "curl noise");

    @Setting(
            doc = "births a second",
            unit = "1/s",
            min = 0,
            usual = {0, 40_000})
    public float rate = 6000;

    @Setting(
            doc = "pull of each attractor",
            unit = "m³/s²",
            usual = {-5, 5})
    public float attraction = 1.1f;

    @Setting(
            doc = "push round the vortex",
            unit = "m²/s²",
            usual = {-10, 10})
    public float swirl = 2;

    @Setting(
            doc = "push of the curl noise",
            unit = "m/s²",
            usual = {0, 15})
    public float turbulence = 3.5f;

    private final Emitter source = new Emitter()
            .at(-5, 0, 0)
            .shape(new Shape.Line(0, 4.4f, 0))
            .toward(1, 0, 0)
            .speed(1.3f, 1.3f);
    private final List<Magnet> attractors = List.of(new Magnet(), new Magnet());
    private final Vortex vortex = new Vortex();
    private final CurlNoise noise = new CurlNoise();
    private final Appearance look = Appearance.glow(1)
            .colorOverLife(Gradient.rgb(0x2a6bff, 0x2fd0ff, 0xb06cff, 0xff6a70, 0xffb040)
                    .withAlpha(0, 1, 1, 1, 1, 1, 1, 1, 0));
    private Group rings;

    @Override
    public View view() {
        return new View.Flat(0, 0, 10, 6);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / LIFE;
    }

    @Override
    protected void tune() {
        source.rate = rate;
        attractors.forEach(attractor -> attractor.strength = attraction);
        attractors.forEach(attractor -> attractor.softening = 0.5f);
        vortex.strength = swirl;
        noise.strength = turbulence;
        noise.reach = 2.6f;
        noise.scale = 0.7f;
        Crowd.fit(look, 0.06f, 0.35f, rate, 6000);
    }

    @Override
    protected void build(Simulation simulation) {
        Drag stream = new Drag(2.5f);
        stream.flow.x = 1.3f;
        simulation.addGroup("stream", new Position(), new Velocity(), new Life(LIFE), source, look, stream);
        Stream.of(attractors.get(0), attractors.get(1), vortex, noise).forEach(simulation::add);
        rings = simulation.addGroup("rings", new Position(), new Grabbable(0.45f));
        rings.spawn(-2.9f, 1.1f, 0);
        rings.spawn(-2.2f, -1.2f, 0);
        rings.spawn(-0.2f, 0.2f, 0);
        rings.spawn(2.6f, -0.3f, 0);
    }

    @Override
    public void script(double time, Pointer pointer) {
        pointer.position.set(-0.2f, 0.2f + 0.5f * Motions.wave(time, 7), 0);
        pointer.setDown(true);
    }

    @Override
    public void respond(Pointer pointer) {
        rings.position(0, attractors.get(0).position);
        rings.position(1, attractors.get(1).position);
        rings.position(2, vortex.position);
        rings.position(3, noise.position);
    }

    @Override
    public void drawOver(Sketch sketch) {
        for (int row = 0; row < rings.count(); row++) {
            Vector3f place = Drawn.position(rings, row);
            sketch.circle(place, 0.16f, 2.5f, Ink.TEXT);
            sketch.label(place.x, place.y - 0.36f, NAMES.get(row), 13, Ink.TEXT);
        }
    }
}
