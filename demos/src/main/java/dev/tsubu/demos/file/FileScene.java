package dev.tsubu.demos.file;

import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Caption;
import dev.tsubu.demos.scene.Interactive;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.file.Blueprint;
import dev.tsubu.systems.file.SceneFile;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.View;
import java.util.List;

/** Plays a scene file. */
@Stored("file scene")
class FileScene extends Scene implements Scalable, SettingField.Source {
    private final String name;
    private final SceneFile file;

    @Stored("blueprint")
    private final Blueprint blueprint;

    private FileScene(String name, SceneFile file, Blueprint blueprint) {
        this.name = name;
        this.file = file;
        this.blueprint = blueprint;
    }

    static Scene of(String name, SceneFile file) {
        Blueprint blueprint = file.prepare();
        return blueprint.isGrabbable() ? new WithPointer(name, file, blueprint) : new FileScene(name, file, blueprint);
    }

    @Stored("file scene with a pointer")
    private static final class WithPointer extends FileScene implements Interactive {
        WithPointer(String name, SceneFile file, Blueprint blueprint) {
            super(name, file, blueprint);
        }

        @Override
        public void script(double time, Pointer pointer) {}
    }

    @Override
    public Caption about() {
        return new Caption(
                name,
                About.Topic.YOURS,
                file.about(),
                "",
                this instanceof Interactive ? "Drag a particle." : "",
                About.POSTER);
    }

    @Override
    public Scene fresh() {
        return of(name, file);
    }

    @Override
    public List<SettingField> settings() {
        return blueprint.settings();
    }

    @Override
    public boolean restartsFor(SettingField parameter) {
        return blueprint.isBuiltIn(parameter.name());
    }

    @Override
    public View view() {
        return file.view();
    }

    @Override
    public boolean showsWorld() {
        return true;
    }

    @Override
    public boolean scales() {
        return blueprint.scales();
    }

    @Override
    public void scaleTo(int particles) {
        blueprint.scaleTo(particles);
    }

    @Override
    protected void configure(SimulationBuilder builder) {
        file.configure(builder);
    }

    @Override
    protected void tune() {
        blueprint.retune();
    }

    @Override
    protected void build(Simulation simulation) {
        blueprint.build(simulation);
    }
}
