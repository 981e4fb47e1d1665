package dev.tsubu.bench;

import static java.util.Objects.requireNonNull;

import dev.tsubu.bench.peer.GdxEffect;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.libgdx.LibGdxLoader;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Region;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;

/** The examples' libGDX effect, changed in its text so that both engines load the same file. */
final class Torch {
    /** The particles that it keeps alive as it is written. */
    static final int CROWD = 100;

    private Torch() {}

    static byte[] asset(String name) {
        try (InputStream in = requireNonNull(Torch.class.getResourceAsStream("/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text() {
        return new String(asset("torch.p"), StandardCharsets.UTF_8);
    }

    static String scaledTo(int particles) {
        int factor = particles / CROWD;
        return text().replace(
                        "highMin: 125.0\nhighMax: 125.0", "highMin: " + 125 * factor + "\nhighMax: " + 125 * factor)
                .replace("max: 400", "max: " + 110 * factor);
    }

    /** Replaces all that lies between a header and the next. */
    static String withSection(String text, String title, String body) {
        return text.replaceFirst("(?s)(- " + title + " -\n).*?(?=\n- |\\z)", "$1" + Matcher.quoteReplacement(body));
    }

    static Effect ours(String text) {
        Region spark = new Region(new Image.Encoded("spark.png", asset("spark.png")));
        try {
            return new LibGdxLoader()
                    .load("torch.p", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), name -> spark);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static GdxEffect theirs(String text) {
        return new GdxEffect(text.getBytes(StandardCharsets.UTF_8));
    }
}
