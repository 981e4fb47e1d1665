package dev.tsubu.systems.collide;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/**
 * A {@link ClearanceMap} of the pieces of a table's large solids that rest: tile maps, meshes and height fields. Their bounds
 * hold most particles, and so clear none. It is a map of its own so that it outlasts the coming and going of other colliders.
 */
final class PieceMap {
    /** A solid with fewer pieces than this counts as one box. */
    private static final int LARGE = 256;

    /** A height field is entered in at most so many blocks along a side. */
    private static final int MOST_BLOCKS = 256;

    final ClearanceMap clearances;

    private final List<Entry> shown = new ArrayList<>();

    /** For each of those that is a tile map, its edits so far. */
    private long[] edits = {};

    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f corner = new Vector3f();
    private final float[] box = new float[6];

    PieceMap(int dimensions) {
        clearances = new ClearanceMap(dimensions);
        rebuild();
    }

    /** Whether a group's formula must look in it. */
    static boolean mayShowAny(Kinds kinds) {
        return kinds.has(Kind.TILES) || kinds.has(Kind.TRIANGLES) || kinds.has(Kind.HEIGHTS);
    }

    static boolean shows(Entry entry) {
        return entry.active && !entry.moves && piecesOf(entry) >= LARGE;
    }

    private static int piecesOf(Entry entry) {
        if (entry.shaped() instanceof Solid.Tiles tiles) {
            return tiles.map().width() * tiles.map().height();
        } else if (entry.shaped() instanceof Solid.TriangleMesh mesh) {
            return mesh.triangles().count();
        }
        return entry.kind == Kind.HEIGHTS && entry.shaped() instanceof Solid.HeightField field
                ? field.heights().values.length
                : 0;
    }

    /** Catches up with a table's entries. A tile that is dug away stays in it, which only has more particles looked at. */
    void update(List<Entry> entries) {
        int count = 0;
        boolean same = true;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (shows(entry)) {
                same = same
                        && count < shown.size()
                        && shown.get(count).equals(entry)
                        && !entry.displaced
                        && catchUp(count);
                count++;
            }
        }
        if (!same || count != shown.size()) {
            shown.clear();
            entries.stream().filter(PieceMap::shows).forEach(shown::add);
            rebuild();
        }
    }

    /** Enters the tiles that were set, and returns false if they are too many to be remembered. */
    private boolean catchUp(int place) {
        if (shown.get(place).shaped() instanceof Solid.Tiles tiles) {
            TileMap map = tiles.map();
            if (map.edits() - edits[place] > TileMap.REMEMBERED) {
                return false;
            }
            for (; edits[place] < map.edits(); edits[place]++) {
                int tile = map.editedBy(edits[place]);
                enterTiles(shown.get(place), tiles, tile % map.width(), tile % map.width() + 1, tile / map.width());
            }
        }
        return true;
    }

    private void rebuild() {
        Region.empty(box);
        shown.forEach(entry -> Region.include(box, entry.lines, Line.LOW));
        clearances.clear(box, shown.stream().mapToLong(PieceMap::piecesOf).sum());
        edits = new long[shown.size()];
        for (int i = 0; i < shown.size(); i++) {
            Entry entry = shown.get(i);
            if (entry.shaped() instanceof Solid.Tiles tiles) {
                edits[i] = tiles.map().edits();
                for (int y = 0; y < tiles.map().height(); y++) {
                    enterTiles(entry, tiles, 0, tiles.map().width(), y);
                }
            } else if (entry.shaped() instanceof Solid.TriangleMesh mesh) {
                enterMesh(entry, mesh);
            } else if (entry.shaped() instanceof Solid.HeightField field) {
                enterHeights(entry, field);
            }
        }
    }

    private void enterTiles(Entry entry, Solid.Tiles tiles, int from, int to, int y) {
        for (int x = from, run = from; x <= to; x++) {
            if (x == to || tiles.map().get(x, y) == Tile.EMPTY) {
                if (run < x) {
                    low.set(run, y, 0).mul(tiles.size());
                    high.set(x, y + 1, 0).mul(tiles.size());
                    enter(entry);
                }
                run = x + 1;
            }
        }
    }

    private void enterMesh(Entry entry, Solid.TriangleMesh mesh) {
        for (int triangle = 0; triangle < mesh.triangles().count(); triangle++) {
            high.set(mesh.triangles().corner(triangle, 0, low).mul(mesh.scale()));
            for (int other = 1; other < 3; other++) {
                high.max(mesh.triangles().corner(triangle, other, corner).mul(mesh.scale()));
                low.min(corner);
            }
            enter(entry);
        }
    }

    private void enterHeights(Entry entry, Solid.HeightField field) {
        Samples heights = field.heights();
        int columns = heights.columns() - 1;
        int lines = heights.lines() - 1;
        int block = 1 + (Math.max(columns, lines) - 1) / MOST_BLOCKS;
        for (int z = 0; z < lines; z += block) {
            for (int x = 0; x < columns; x += block) {
                low.set(Float.MAX_VALUE);
                high.set(-Float.MAX_VALUE);
                for (int line = z; line <= Math.min(lines, z + block); line++) {
                    for (int column = x; column <= Math.min(columns, x + block); column++) {
                        corner.set(
                                        (float) column / columns - 0.5f,
                                        heights.get(column, line, 0),
                                        (float) line / lines - 0.5f)
                                .mul(field.width(), field.height(), field.depth());
                        low.min(corner);
                        high.max(corner);
                    }
                }
                enter(entry);
            }
        }
    }

    /** Enters the box from {@link #low} to {@link #high} in a collider's frame. */
    private void enter(Entry entry) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = entry.lines[Line.ORIGIN + axis];
            box[3 + axis] = box[axis];
            for (int own = 0; own < 3; own++) {
                float share = entry.lines[Line.AXES + 3 * own + axis];
                box[axis] += share * (share > 0 ? low : high).get(own);
                box[3 + axis] += share * (share > 0 ? high : low).get(own);
            }
        }
        clearances.enter(box, 0);
    }
}
