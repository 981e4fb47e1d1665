package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A tile map's copy in the {@link ShapeStore}: its size, and a number for each tile, with a rim of empty ones. */
final class StoredTiles {
    private static final int SIZE = 0;
    private static final int COUNTS = 1;
    private static final int PITCH = 3;
    private static final int HEADER = 4;

    final Geometry geometry;

    private final TileMap map;
    private final Floats cells;
    private final int start;
    private final int width;
    private final int height;
    private long edits;

    StoredTiles(Solid.Tiles solid, Floats cells) {
        this.cells = cells;
        map = solid.map();
        width = map.width();
        height = map.height();
        start = cells.append(HEADER + (width + 2) * (height + 2));
        Arrays.fill(cells.values, start, cells.size, 0);
        cells.values[start + SIZE] = solid.size();
        cells.values[start + COUNTS] = width;
        cells.values[start + COUNTS + 1] = height;
        cells.setBits(start + PITCH, width + 2);
        copyAll();
        geometry = Geometry.stored(
                Kind.TILES, start, new float[] {0, 0, 0, width * solid.size(), height * solid.size(), 0}, solid.size());
    }

    /** Whether the map still has the size that it had, which a restore may change. */
    boolean fits() {
        return width == map.width() && height == map.height();
    }

    /** Copies the tiles that have changed. */
    void catchUp() {
        if (map.edits() - edits > TileMap.REMEMBERED) {
            copyAll();
        }
        for (; edits < map.edits(); edits++) {
            copy(map.editedBy(edits));
        }
    }

    private void copyAll() {
        for (int tile = 0; tile < width * height; tile++) {
            copy(tile);
        }
        edits = map.edits();
    }

    private void copy(int tile) {
        int x = tile % width;
        int y = tile / width;
        cells.values[start + HEADER + (y + 1) * (width + 2) + x + 1] =
                map.get(x, y).number();
    }

    /** Writes a loop over the tiles that are near a walk's path. */
    static void walk(Code code, Walk walk, Consumer<Part> test) {
        Bits start = walk.line().bits(Line.SHAPE);
        Lookup.Line header = code.line(Walk.SHAPES, start);
        Scalar size = header.scalar(SIZE);
        Visit visit = new Visit(code, walk, test);
        new Lattice(1, Vec.of(2, axis -> Scalar.of(0)), Vec.of(2, axis -> size), header.vec(COUNTS, 2))
                .walk(code, walk, (x, y) -> {
                    Bits place =
                            start.add(y.add(1).mul(header.bits(PITCH))).add(x).add(HEADER + 1);
                    Scalar tile = code.line(Walk.SHAPES, place).scalar(0);
                    code.when(tile.greaterThan(Tile.EMPTY.number()), () -> {
                        visit.place.set(place);
                        visit.pitch.set(header.bits(PITCH));
                        visit.half.set(size.mul(0.5f));
                        visit.centre.set(new Vec(List.of(
                                        x.toScalar().add(0.5f), y.toScalar().add(0.5f)))
                                .mul(size));
                        code.when(
                                tile.equalTo(Tile.SOLID.number()),
                                code.subroutine(visit::solid),
                                () -> code.when(
                                        tile.equalTo(Tile.ONE_WAY.number()),
                                        code.subroutine(visit::oneWay),
                                        code.subroutine(visit::slope)));
                    });
                });
    }

    /** The tests of one tile. */
    private static final class Visit {
        final Variable place;
        final Variable pitch;
        final Variable half;
        final VecVariable centre;

        private final Code code;
        private final Walk walk;
        private final Consumer<Part> test;

        Visit(Code code, Walk walk, Consumer<Part> test) {
            this.code = code;
            this.walk = walk;
            this.test = test;
            place = code.variable();
            pitch = code.variable();
            half = code.variable();
            centre = code.vector();
        }

        void solid() {
            code.when(
                    Faces.greatest(walk.start.get().sub(centre.get()).map(Scalar::abs))
                            .atMost(half.get()),
                    code.subroutine(this::fromInside),
                    this::fromOutside);
        }

        /** A side that another solid tile covers is never hit. */
        private void fromOutside() {
            Vec middle = centre.get();
            Scalar reach = half.get();
            test.accept(new Part(
                    Part.Form.SOLID,
                    point -> Faces.box(point.sub(middle), Vec.of(2, axis -> reach)),
                    face -> IntStream.range(0, 4)
                            .mapToObj(side -> face.normal()
                                    .dot(outward(side))
                                    .greaterThan(0)
                                    .and(isCovered(side)))
                            .reduce(Mask::or)
                            .orElseThrow()
                            .not()));
        }

        /** What is buried leaves by the nearest side that is open or, if none is, rises into the next tile. */
        private void fromInside() {
            Vec middle = centre.get();
            Vec start = walk.start.get().sub(middle);
            Scalar best = Scalar.of(-Float.MAX_VALUE);
            Vec normal = outward(0);
            for (int side = 0; side < 4; side++) {
                Mask better = isCovered(side).not().and(start.dot(outward(side)).greaterThan(best));
                best = better.select(start.dot(outward(side)), best);
                normal = better.select(outward(side), normal);
            }
            Vec chosen = normal;
            test.accept(new Part(
                    Part.Form.SOLID,
                    point -> new Face(point.sub(middle).dot(chosen).sub(half.get()), chosen)));
        }

        void oneWay() {
            Scalar reach = half.get();
            Vec left = centre.get().add(new Vec(List.of(reach.negate(), reach)));
            code.when(
                    walk.start.get().y().sub(left.y()).atLeast(walk.above.get()),
                    () -> test.accept(Part.solid(
                            point -> Faces.segment(point.sub(left), outward(2).mul(reach.add(reach))))));
        }

        /** Each slope is the mirror image of one that fills the bottom left. */
        void slope() {
            Scalar tile = code.line(Walk.SHAPES, place.getBits()).scalar(0);
            Mask atRight = tile.equalTo(Tile.RISING.number()).or(tile.equalTo(Tile.TOP_RIGHT.number()));
            Vec mirror = new Vec(List.of(
                    atRight.select(-1, 1), tile.atLeast(Tile.TOP_LEFT.number()).select(-1, 1)));
            Vec middle = centre.get();
            Scalar reach = half.get();
            test.accept(Part.solid(point -> {
                Face face = Faces.slope(point.sub(middle).mul(mirror), reach);
                return new Face(face.distance(), face.normal().mul(mirror), face.isEdge());
            }));
        }

        /** The sides are the top, the bottom, the right and the left. */
        private static Vec outward(int side) {
            return Vec.of(2, axis -> Scalar.of(axis == 1 - side / 2 ? 1 - 2 * (side % 2) : 0));
        }

        private Mask isCovered(int side) {
            Bits step = (side < 2 ? pitch.getBits() : Bits.of(1)).mul(1 - 2 * (side % 2));
            return code.line(Walk.SHAPES, place.getBits().add(step)).scalar(0).equalTo(Tile.SOLID.number());
        }
    }
}
