package dev.tsubu.systems.libgdx;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.Names;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Region;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads a libGDX particle effect as an {@link Effect} for a 2D simulation, with one unit of the file as one of the world.
 *
 * <pre>{@code
 * Effect flame = new LibGdxLoader().load(Path.of("assets/flame.p"));
 * }</pre>
 *
 * A broken file gets an {@link IllegalArgumentException} with its line and what was expected there.
 */
public final class LibGdxLoader {
    /** In bytes. Real files are under a hundredth of this. */
    public static final int LARGEST_FILE = 8 << 20;

    private Consumer<String> warnings =
            message -> System.getLogger("dev.tsubu").log(System.Logger.Level.WARNING, message);
    private float up = 1;

    /** Finds the picture for the last part of an image path, such as "particle.png". */
    @FunctionalInterface
    public interface Sprites {
        /** Returns null if there is none. */
        @Nullable
        Region find(String name) throws IOException;
    }

    /** Sends the warnings of missing sprites here, and not to the log. */
    public LibGdxLoader warnings(Consumer<String> listener) {
        warnings = listener;
        return this;
    }

    /** Mirrors the effect's motion, so that it looks as it should in a game whose y points down. */
    public LibGdxLoader yDown() {
        up = -1;
        return this;
    }

    /** Loads a file whose sprites lie beside it. */
    public Effect load(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return load(file.toString(), in, name -> beside(file, name));
        }
    }

    /** Loads from any source, such as a jar, and takes sprites from any other, such as an atlas. The name is for messages. */
    public Effect load(String name, InputStream in, Sprites sprites) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
        if (bytes.length > LARGEST_FILE) {
            throw new IllegalArgumentException(
                    name + " is over " + (LARGEST_FILE >> 20) + " MB, which is too large for a libGDX effect");
        }
        Lines lines = new Lines(name, new String(bytes, StandardCharsets.UTF_8));
        Map<String, GdxEmitter> emitters = new LinkedHashMap<>();
        do {
            GdxEmitter emitter = new GdxEmitter(lines);
            emitters.put(Names.free(emitter.name.isEmpty() ? "emitter" : emitter.name, emitters.keySet()), emitter);
            if (emitters.size() > Effect.MOST_LAYERS) {
                throw lines.error("at most " + Effect.MOST_LAYERS + " emitters");
            }
        } while (lines.hasMore());
        Map<String, Optional<Region>> found = new HashMap<>();
        List<Effect.Layer> layers = new ArrayList<>();
        for (Map.Entry<String, GdxEmitter> emitter : emitters.entrySet()) {
            Flipbook frames = framesOf(name, emitter.getValue(), sprites, found);
            layers.add(new Effect.Layer(emitter.getKey(), new Translation(emitter.getValue(), frames, up)::components));
        }
        return new Effect(layers);
    }

    private @Nullable Flipbook framesOf(
            String file, GdxEmitter emitter, Sprites sprites, Map<String, Optional<Region>> found) throws IOException {
        if (emitter.images.isEmpty()) {
            warnings.accept(file + ": the emitter '" + emitter.name + "' names no sprite, so a soft disc stands in");
            return null;
        }
        List<String> names = emitter.spriteMode.equals("single") ? emitter.images.subList(0, 1) : emitter.images;
        for (String name : names) {
            if (!found.containsKey(name)) {
                Region region = sprites.find(name);
                found.put(name, Optional.ofNullable(region));
                if (region == null) {
                    warnings.accept(file + ": the sprite '" + name + "' is missing, so a soft disc stands in");
                }
            }
        }
        Region[] regions =
                names.stream().map(found::get).flatMap(Optional::stream).toArray(Region[]::new);
        if (regions.length < names.size()) {
            return null;
        }
        return emitter.spriteMode.equals("animated") ? Flipbook.of(regions).overLife() : Flipbook.of(regions);
    }

    /** Goes by the folder's own listing, so no name leads out of it. Case counts only where it must, as on Windows. */
    private static @Nullable Region beside(Path effect, String name) throws IOException {
        try (Stream<Path> files =
                Files.list(requireNonNull(effect.toAbsolutePath().getParent()))) {
            Optional<Path> file = files.filter(path -> Stream.of(name, name + ".png")
                            .anyMatch(path.getFileName().toString()::equalsIgnoreCase))
                    .filter(Files::isRegularFile)
                    .min(Comparator.comparing((Path path) ->
                                    !path.getFileName().toString().equals(name))
                            .thenComparing(Comparator.naturalOrder()));
            return file.isPresent() ? new Region(Image.read(file.get())) : null;
        }
    }
}
