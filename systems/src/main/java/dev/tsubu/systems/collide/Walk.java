package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import java.util.function.Consumer;

/** The part of a procedure that goes through the convex parts near a straight path, in no fixed order and some of them twice. */
final class Walk {
    // The tables that such a procedure is run with.
    static final int LINES = 0;
    static final int SHAPES = 1;

    private static final float SEVERAL = 2;

    /** The margin is widened by this, so that the path after a gentle hit stays within the region that was searched. */
    private static final float SPARE = 1.25f;

    /** The path, in the world, and how near a part must be. These are set before each walk. */
    final VecVariable from;

    final VecVariable to;
    final Variable margin;

    /** How far above a one-way surface the path must start, for that to count. */
    final Variable above;

    /** The seconds from each end of the path to the end of the step. */
    final Variable fromSeconds;

    final Variable toSeconds;

    /** While a part is visited: the place of its collider's line, and the path in that collider's frame. */
    final Variable place;

    final VecVariable start;
    final VecVariable end;

    /** The last region that was searched; the convex solids that were in it, and the place of the last one's line. */
    private final VecVariable low;

    private final VecVariable high;
    private final Variable found;
    private final Variable foundPlace;

    /** 1 if the last hit was on that solid, else 0. */
    private final Variable answered;

    private final Code code;
    private final Kinds kinds;

    Walk(Code code, Kinds kinds) {
        this.code = code;
        this.kinds = kinds;
        from = code.vector();
        to = code.vector();
        margin = code.variable();
        above = code.variable();
        fromSeconds = code.variable();
        toSeconds = code.variable();
        place = code.variable();
        start = code.vector();
        end = code.vector();
        low = code.vector();
        high = code.vector();
        found = code.variable();
        foundPlace = code.variable();
        answered = code.variable();
    }

    /** The line of the collider that is visited. */
    Lookup.Line line() {
        return code.line(LINES, place.getBits());
    }

    /** Its frame at the end of the path. */
    Pose pose() {
        return new Pose(line(), toSeconds.get(), kinds);
    }

    /** Returns a subroutine that walks, given what writes the test of one part. */
    Runnable subroutine(Consumer<Part> test) {
        return code.subroutine(() -> {
            Lookup.Line header = code.line(LINES, Bits.of(0));
            if (kinds.has(Kind.PLANE) || kinds.has(Kind.HOLLOW)) {
                code.count(
                        header.bits(ColliderTable.UNBOUNDED),
                        header.bits(ColliderTable.UNBOUNDED + 1),
                        entry -> visit(code.line(LINES, entry).bits(0), false, test));
            }
            if (kinds.hasBounded()) {
                code.when(isKnown().not(), () -> walkGrids(test));
            }
        });
    }

    /** Forgets what earlier walks found. It comes before the first, and before any that must meet the same parts again. */
    void begin() {
        found.set(SEVERAL);
        answered.set(0);
    }

    /** Notes that the rest of the path is clear of this collider, if that is convex. */
    void clearOf(Bits line) {
        answered.set(line.xor(foundPlace.getBits()).toScalar().equalTo(0).select(1, 0));
    }

    /** Whether the path stays in the last region that was searched, where there was nothing that it could still hit. */
    private Mask isKnown() {
        Region needed = Region.around(from.get(), to.get(), margin.get());
        return found.get().atMost(answered.get()).and(new Region(low.get(), high.get()).holds(needed));
    }

    private void walkGrids(Consumer<Part> test) {
        Region region = Region.around(from.get(), to.get(), margin.get().mul(SPARE));
        low.set(region.low());
        high.set(region.high());
        found.set(0);
        code.count(
                Bits.of(ColliderTable.GRIDS),
                Bits.of(ColliderTable.GRIDS + 2),
                grid -> BoxGrid.walk(code, LINES, code.line(LINES, grid).bits(0), region, line -> {
                    Mask again = found.get()
                            .equalTo(1)
                            .and(line.xor(foundPlace.getBits()).toScalar().equalTo(0));
                    code.when(again.not(), () -> {
                        Mask isStored = code.line(LINES, line).scalar(Line.KIND).greaterThan(Kind.HOLLOW.number());
                        found.set(found.get().add(isStored.select(SEVERAL, 1)));
                        foundPlace.set(line);
                        visit(line, true, test);
                    });
                }));
    }

    private void visit(Bits at, boolean bounded, Consumer<Part> test) {
        place.set(at);
        code.subroutine(() -> {
                    Lookup.Line line = line();
                    start.set(new Pose(line, fromSeconds.get(), kinds).toLocal(from.get()));
                    end.set(pose().toLocal(to.get()));
                    kinds.lines()
                            .filter(kind -> kind.isBounded() == bounded)
                            .forEach(kind -> code.when(
                                    line.scalar(Line.KIND).equalTo(kind.number()),
                                    code.subroutine(() -> parts(kind, test))));
                })
                .run();
    }

    private void parts(Kind kind, Consumer<Part> test) {
        Lookup.Line line = line();
        switch (kind) {
            case PLANE -> test.accept(new Part(Part.Form.FLAT, point -> Faces.plane(point, line)));
            case SPHERE -> test.accept(Part.solid(point -> Faces.point(point).grown(line.scalar(Line.SHAPE))));
            case CAPSULE -> test.accept(Part.solid(point -> Faces.capsule(point, line)));
            case BOX -> test.accept(Part.solid(point -> Faces.box(point, line.vec(Line.SHAPE, kinds.dimensions()))));
            case HOLLOW ->
                test.accept(new Part(
                        Part.Form.HOLLOW, point -> Faces.capsule(point, line).reversed()));
            case SEGMENTS, TRIANGLES -> Pieces.walk(code, this, test);
            case TILES -> StoredTiles.walk(code, this, test);
            case HEIGHTS -> StoredHeights.walk(code, this, test);
            case SAMPLED -> Distances.walkSampled(code, this, test);
            case FORMULA -> Distances.walkFormulas(code, this, kinds.distances(), test);
            default -> throw new AssertionError(kind);
        }
    }

    /** All that is near the path, in the frame of the collider that is visited. */
    Region localRegion() {
        return Region.around(start.get(), end.get(), margin.get());
    }
}
