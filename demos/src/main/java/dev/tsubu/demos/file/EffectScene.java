package dev.tsubu.demos.file;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Caption;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.look.View;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays a libGDX effect file, with the camera framed to fit it. */
@Stored("effect scene")
final class EffectScene extends Scene implements Scalable {
    @Setting(
            doc = "multiplies the number of particles",
            min = 0,
            usual = {0, 10})
    public float rate = 1;

    @Setting(
            doc = "multiplies its size",
            min = 1e-6f,
            usual = {0.1f, 3})
    public float scale = 1;

    private final String name;
    private final Effect effect;
    private final Survey survey;
    private Simulation simulation;

    @Stored("instance")
    private @Nullable Instance instance;

    EffectScene(String name, Effect effect) {
        this(name, effect, Survey.of(effect));
    }

    private EffectScene(String name, Effect effect, Survey survey) {
        this.name = name;
        this.effect = effect;
        this.survey = survey;
    }

    @Override
    public Caption about() {
        String layers = effect.layers().stream().map(Effect.Layer::name).collect(Collectors.joining(", "));
        return new Caption(name, About.Topic.YOURS, "A libGDX effect: " + layers + ".", "", "", survey.poster());
    }

    @Override
    public Scene fresh() {
        return new EffectScene(name, effect, survey);
    }

    @Override
    public View view() {
        return survey.view();
    }

    @Override
    public void scaleTo(int particles) {
        rate = particles / (float) Math.max(1, survey.peak());
    }

    @Override
    protected void tune() {
        if (instance != null) {
            instance.rate(rate).scale(scale);
        }
    }

    @Override
    protected void build(Simulation owner) {
        simulation = owner;
        instance = effect.play(simulation);
        tune();
    }

    /** In a window an effect that has ended plays again; a recording or a simulation has it once, as a game would. */
    @Override
    protected void animate(double time) {
        if (isWatched() && requireNonNull(instance).isFinished()) {
            build(simulation);
        }
    }
}
