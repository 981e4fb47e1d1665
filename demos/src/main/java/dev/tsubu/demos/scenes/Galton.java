package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.event.Event;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.measure.Measurements;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Hundreds of colliders, and the central limit theorem. Pegs are 1 apart. */
@About(
        name = "galton",
        topic = About.Topic.TEXTBOOK,
        shows = "Each peg sends a ball left or right. Many such steps add up to a bell curve.",
        equation = "p(x) = exp(−x²/2σ²) / (σ√2π)",
        poster = 20)
@Stored("galton scene")
public final class Galton extends Scene implements Events.Listener {
    private static final int LINES = 16;
    private static final int HALF_WIDTH = 15;
    private static final float PITCH = 0.87f;
    private static final float BARS = 8;

    @Setting(
            doc = "balls a second",
            unit = "1/s",
            min = 0,
            usual = {0, 5000})
    public float rate = 400;

    /** How many have landed in each bin. */
    @Stored("bins")
    private final int[] bins = new int[2 * HALF_WIDTH + 1];

    private final Emitter hopper = new Emitter().shape(new Shape.Box(0.5f, 0, 0));

    @Override
    public View view() {
        return new View.Flat(0, 3.6f, 2 * HALF_WIDTH, 25);
    }

    @Override
    protected void tune() {
        hopper.at(0, LINES * PITCH + 1.5f, 0).rate(rate);
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = Appearance.disc(1).randomColor(Gradient.of(Ink.AMBER, Ink.CORAL));
        Group balls = simulation.addGroup("balls", new Position(), new Velocity(), new Radius(0.07f), hopper, look);
        Events.of(balls, false).listen(this);
        simulation.add(new Gravity(30), new Drag(1));
        for (int line = 1; line <= LINES; line++) {
            for (int peg = -HALF_WIDTH + 1; peg < HALF_WIDTH; peg++) {
                simulation.add(new Collider(new Solid.Sphere(0.25f))
                        .at(peg + line % 2 / 2f, line * PITCH, 0)
                        .restitution(0.5f));
            }
        }
        simulation.add(
                new Collider(Solid.segment(-2 * HALF_WIDTH, 0, 2 * HALF_WIDTH, 0)).response(Collider.Response.KILL));
    }

    @Override
    public void hear(Event death, int row) {
        bins[Math.max(0, Math.min(2 * HALF_WIDTH, Math.round(death.position().x()) + HALF_WIDTH))]++;
    }

    @Override
    public boolean isCurrent() {
        return true;
    }

    /** The mean of a power of where the balls have landed. */
    double moment(int power) {
        return IntStream.range(0, bins.length)
                        .mapToDouble(bin -> bins[bin] * Math.pow(bin - HALF_WIDTH, power))
                        .sum()
                / Math.max(1, IntStream.of(bins).sum());
    }

    @Override
    protected void measure(Simulation simulation, Measurements measurements) {
        measurements.value("standard deviation", () -> Math.sqrt(moment(2)));
        measurements.value("kurtosis (3 for a bell curve)", () -> moment(4) / Math.max(1e-9, moment(2) * moment(2)));
    }

    @Override
    public boolean showsWorld() {
        return true;
    }

    @Override
    public void drawBehind(Sketch sketch) {
        double variance = Math.max(moment(2), 0.1);
        double peak = Math.max(50, IntStream.of(bins).sum() / Math.sqrt(2 * Math.PI * variance));
        for (int bin = 0; bin < bins.length; bin++) {
            float height = (float) Math.min(BARS, 0.9 * BARS * bins[bin] / peak);
            sketch.rectangle(
                    new Vector3f(bin - HALF_WIDTH, height / 2 - BARS - 0.3f, 0),
                    0.86f,
                    height,
                    Sketch.FILLED,
                    Ink.AMBER);
        }
        sketch.curve(
                share -> {
                    double x = (2 * share - 1) * HALF_WIDTH;
                    return new Vector3f(
                            (float) x, (float) (0.9 * BARS * Math.exp(-x * x / (2 * variance))) - BARS - 0.3f, 0);
                },
                160,
                2,
                Ink.TEXT);
    }
}
