package dev.tsubu.engine.internal.sweep;

import dev.tsubu.engine.internal.compile.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Programs that run in turn on a block of rows.
 *
 * @param grid what finds the rows that each is near, or null if all run on all
 */
public record Stretch(List<Program> programs, @Nullable BoundsGrid grid) {
    public static Stretch of(Program program) {
        return new Stretch(List.of(program), null);
    }
}
