package dev.tsubu.demos.cli;

import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.setting.SettingField;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the scenes, or one scene's parameters.")
final class ListCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "SCENE")
    @Nullable
    String name;

    @Mixin
    PluginOptions plugins = new PluginOptions();

    @Override
    void run() {
        Scenes scenes = new Scenes(plugins.loaded(), this::warn);
        if (name == null) {
            for (Scene scene : scenes.all()) {
                out().printf(
                                "%-14s %-8s %s%n",
                                scene.about().name(),
                                scene.scales() ? "(scales)" : "",
                                scene.about().shows());
            }
            return;
        }
        Scene scene = scenes.open(name);
        for (SettingField parameter : scene.parameters()) {
            out().printf(
                            "%-12s %-14s %s%n",
                            parameter.name(), parameter.range().withUnit(parameter.text(scene)), parameter.doc());
        }
    }
}
