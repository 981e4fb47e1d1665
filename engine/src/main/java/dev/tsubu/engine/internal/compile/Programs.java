package dev.tsubu.engine.internal.compile;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Makes one simulation's programs. */
public final class Programs {

    private final Strategy strategy;
    private final AtomicBoolean closed;
    private final Recent<List<Object>, Compiled> cache = new Recent<>();

    /** Takes a flag that is set when the simulation closes. */
    public Programs(Strategy strategy, AtomicBoolean closed) {
        this.strategy = strategy;
        this.closed = closed;
    }

    /** Returns one that shares what it can with others, and so is prepared only on the simulation's thread. */
    public Program shared(Expression expression) {
        Outline outline = new Outline(expression);
        Compiled compiled = cache.get(outline.key(), key -> compile(outline, expression));
        return new Program(compiled, outline.inputs(), expression.deposits());
    }

    /** Returns one that any one thread may make and prepare. */
    public Program separate(Expression expression) {
        Outline outline = new Outline(expression);
        return new Program(compile(outline, expression), outline.inputs(), expression.deposits());
    }

    private Compiled compile(Outline outline, Expression expression) {
        return new Compiled(new Listing(outline.stores()), expression.boundaries(), strategy, closed);
    }
}
