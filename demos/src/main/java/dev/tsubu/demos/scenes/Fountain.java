package dev.tsubu.demos.scenes;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/** The first scene of most tutorials. */
@About(
        name = "fountain",
        topic = About.Topic.FORCES,
        shows = "Gravity turns a jet into arcs, and each drop fades as it ages.",
        equation = "y = v₀·t − g·t²/2")
@Stored("fountain scene")
public final class Fountain extends Scene implements Scalable {
    @Setting(
            doc = "births a second",
            unit = "1/s",
            min = 0,
            usual = {0, 5000})
    public float rate = 240;

    @Setting(
            doc = "downward pull",
            unit = "m/s²",
            usual = {0, 15})
    public float gravity = 5.4f;

    @Setting(
            doc = "how long a drop lasts",
            unit = "s",
            min = 0.001f,
            max = 1e5f,
            usual = {0.2f, 5})
    public float life = 2;

    private final Emitter jet = new Emitter().speed(1.8f, 5.4f).jitter(0.6f, 0, 0);
    private final Gravity down = new Gravity();
    private final Life span = new Life();
    private final Appearance look = Appearance.glow(1)
            .colorOverLife(Gradient.rgb(0x9fdcff, 0x3fb4ff, 0x3a78ff, 0x8a5cff).withAlpha(0.6f, 1, 0.9f, 0.6f, 0))
            .sizeOverLife(0.5f, 1, 1, 0.8f);

    @Override
    public View view() {
        return new View.Flat(0, 0.4f, 5, 5.6f);
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / life;
    }

    @Override
    protected void tune() {
        jet.rate = rate;
        down.acceleration.y = -gravity;
        span.seconds = life;
        Crowd.fit(look, 0.2f, 1, rate * life, 480);
    }

    @Override
    protected void build(Simulation simulation) {
        simulation.addGroup("drops", new Position(), new Velocity(), span, jet, look);
        simulation.add(down);
    }
}
