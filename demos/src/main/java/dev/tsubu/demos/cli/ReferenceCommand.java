package dev.tsubu.demos.cli;

import dev.tsubu.systems.file.Reference;
import dev.tsubu.systems.file.Vocabulary;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.jr.ob.JSON;

@Command(name = "reference", description = "Print every component and setting, as Markdown.")
final class ReferenceCommand extends Subcommand {
    @Mixin
    PluginOptions plugins = new PluginOptions();

    @Option(names = "--schema", description = "Print the JSON Schema of scene files instead.")
    boolean schema;

    @Override
    void run() throws IOException {
        Vocabulary vocabulary = plugins.loaded().vocabulary();
        out().print(
                        schema
                                ? JSON.std
                                                .with(JSON.Feature.PRETTY_PRINT_OUTPUT)
                                                .asString(Reference.schema(vocabulary)) + "\n"
                                : Reference.page(vocabulary));
    }
}
