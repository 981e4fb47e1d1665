package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pieces of the solids that have many, in one array. Colliders that have the same solid share them. */
final class ShapeStore {
    /** Less than this much that is no longer used is not worth storing the rest again for. */
    private static final int LITTLE_WASTE = 1 << 14;

    /** Those of all the {@link Solid.Distance}s that there have been. */
    final List<Function<Vec, Scalar>> formulas = new ArrayList<>();

    private final int dimensions;
    private final Floats cells = new Floats();
    private final IdentityHashMap<Solid, Block> blocks = new IdentityHashMap<>();
    private int sizeWhenChecked;

    private record Block(
            Geometry geometry, int length, @Nullable StoredTiles tiles) {}

    ShapeStore(int dimensions) {
        this.dimensions = dimensions;
    }

    float[] cells() {
        return cells.values;
    }

    /** Stores a solid or, if it is there, brings it up to date. */
    Geometry geometryOf(Solid solid) {
        if (solid instanceof Solid.Distance distance) {
            if (!formulas.contains(distance.formula())) {
                formulas.add(distance.formula());
            }
            return Distances.of(distance, formulas.indexOf(distance.formula()), dimensions);
        }
        Block block = blocks.get(solid);
        if (block == null || (block.tiles != null && !block.tiles.fits())) {
            int before = cells.size;
            StoredTiles tiles =
                    solid instanceof Solid.Tiles map ? new StoredTiles(in(2, "A tile map", map), cells) : null;
            block = new Block(tiles != null ? tiles.geometry : store(solid), cells.size - before, tiles);
            blocks.put(solid, block);
        } else if (block.tiles != null) {
            block.tiles.catchUp();
        }
        return block.geometry;
    }

    private Geometry store(Solid solid) {
        if (solid instanceof Solid.Polygon polygon) {
            return Pieces.segments(in(2, "A polygon", polygon).corners(), true, cells);
        } else if (solid instanceof Solid.Chain chain) {
            return Pieces.segments(in(2, "A chain", chain).points(), false, cells);
        } else if (solid instanceof Solid.TriangleMesh mesh) {
            return Pieces.triangles(in(3, "A mesh", mesh), cells);
        } else if (solid instanceof Solid.HeightField field) {
            return StoredHeights.store(field, dimensions, cells);
        }
        return Distances.store((Solid.SampledDistance) solid, dimensions, cells);
    }

    private <S extends Solid> S in(int needed, String name, S solid) {
        if (dimensions != needed) {
            throw new IllegalArgumentException(name + " collider needs a " + needed + "D simulation; in " + dimensions
                    + "D use " + (dimensions == 2 ? "polygons and chains" : "boxes, capsules and meshes"));
        }
        return solid;
    }

    /** If most of it is of solids that these entries no longer have, empties it, and returns true. */
    boolean dropIfMostlyWaste(List<Entry> entries) {
        if (cells.size <= sizeWhenChecked + LITTLE_WASTE) {
            return false;
        }
        Set<Solid> used = Collections.newSetFromMap(new IdentityHashMap<>());
        entries.forEach(entry -> used.add(entry.shaped()));
        blocks.keySet().retainAll(used);
        sizeWhenChecked = cells.size;
        if (cells.size <= 2L * blocks.values().stream().mapToInt(Block::length).sum()) {
            return false;
        }
        blocks.clear();
        cells.size = 0;
        sizeWhenChecked = 0;
        return true;
    }
}
