package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Motions;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scene.Stirrer;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Cell;
import dev.tsubu.systems.fluid.Fluid;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.Velocity;

/** A liquid. */
@About(
        name = "fluid",
        topic = About.Topic.MATTER,
        shows = "A dam breaks, and the water sloshes until it lies level.",
        equation = "ρ ≤ ρ₀",
        controls = "Hold the button to stir.",
        poster = 1.55)
@Stored("fluid scene")
public final class DamBreak extends Scene implements Interactive, Scalable {
    private static final float WIDTH = 5;

    /** The area of the water, in m². */
    private static final float AREA = 4;

    private static final float DAM = 1.8f;

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            max = 1e7f,
            usual = {500, 20_000})
    public int count = 2000;

    @Setting(
            doc = "kinematic viscosity",
            unit = "m²/s",
            min = 0,
            usual = {0, 0.2f})
    public float viscosity = 0.002f;

    @Setting(doc = "whether the script stirs it")
    public boolean stir = true;

    private final Fluid fluid = new Fluid();

    @Stored("stirrer")
    private final Stirrer stirrer = new Stirrer(0.28f);

    @Override
    public View view() {
        return new View.Flat(0, 1.45f, WIDTH + 0.4f, 3.3f);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected void tune() {
        fluid.viscosity = viscosity;
        // Pressure travels about a spacing in a substep, so finer water needs more of them to be as stiff.
        fluid.substeps = (int) Math.max(4, Math.min(Pace.MAX_SUBSTEPS, Math.sqrt(count) / 4));
    }

    @Override
    protected void build(Simulation simulation) {
        float spacing = (float) Math.sqrt(AREA / count);
        int columns = Math.max(1, (int) (DAM / spacing));
        Appearance look = Appearance.disc(1)
                .sizeOverLife(1.5f)
                .colorBySpeed(Gradient.rgb(0x1f62d8, 0x35a8ff, 0x9fe4ff, 0xffffff), 5);
        simulation
                .addGroup("water", new Position(), new Velocity(), new Radius(spacing / 2), fluid, new Sleep(), look)
                .spawn(count, p -> {
                    Cell cell = Cell.of(p.birthIndex(), columns);
                    Scalar column = cell.column().add(p.random(0.45f, 0.55f));
                    p.setPosition(p.vec(
                            column.mul(spacing).sub(WIDTH / 2),
                            cell.line().add(0.5f).mul(spacing),
                            Scalar.of(0)));
                });
        simulation.add(new Gravity());
        simulation.add(
                new Collider(new Solid.Box(WIDTH, 20, 1)).at(0, 10, 0).hollow().restitution(0));
        stirrer.joinTo(simulation);
    }

    @Override
    public void script(double time, Pointer pointer) {
        double stirring = time % 16 - 8;
        pointer.position.set(1.5f * Motions.wave(stirring, 2.6), 1.3f - 0.85f * Motions.ease(stirring, 0, 0.6), 0);
        pointer.setDown(stir && Motions.during(stirring, 0, 3));
    }

    @Override
    public void respond(Pointer pointer) {
        stirrer.follow(pointer);
    }

    @Override
    public void drawBehind(Sketch sketch) {
        Ink.bin(sketch, WIDTH + 0.03f, 3);
        stirrer.draw(sketch);
    }
}
