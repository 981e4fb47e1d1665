package dev.tsubu.engine.column;

import com.artemis.Component;
import dev.tsubu.engine.state.Stored;
import org.jspecify.annotations.Nullable;

/** One 32-bit value for each particle. */
@Stored(value = "column", form = Stored.Form.CODE)
public abstract sealed class Column permits FloatColumn, IntColumn {
    /** How long a column's values last. */
    public enum Kind {
        /** For the particle's life. It is part of the state and its hash. */
        STATE,
        /** For the particle's life, but only to draw or report it, so it is left out of the hash. */
        DISPLAY,
        /** For one substep, from zero. It takes no memory while only fused formulas use it. */
        TEMPORARY
    }

    private final String name;
    private final Kind kind;

    private final @Nullable String component;

    /** Takes the name of the component that declares it, or null for the one that is making it, if any is. */
    Column(String name, Kind kind, @Nullable String component) {
        this.name = name;
        this.kind = kind;
        this.component = component != null ? component : maker();
    }

    /** A column is usually a constant of its component. */
    private static @Nullable String maker() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(type -> !type.getPackageName().equals(Column.class.getPackageName()))
                        .findFirst())
                .filter(Component.class::isAssignableFrom)
                .map(Class::getSimpleName)
                .orElse(null);
    }

    /** Says how a group comes to have it, for the message about one that does not. */
    public final String origin() {
        return component == null ? "add the component that declares it" : "it comes with " + component;
    }

    public final String name() {
        return name;
    }

    public final Kind kind() {
        return kind;
    }

    @Override
    public final String toString() {
        return name;
    }
}
