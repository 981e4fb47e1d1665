package dev.tsubu.systems.collide;

import java.util.List;

/**
 * The colliders that touch some groups, in one array: a header, their lines, a list of those that have no bounds, a grid of
 * those that rest, and a grid of those that move. What a particle does depends on the lines alone, not on how they are listed.
 */
final class ColliderTable {
    // The header: the ends of the list, and the starts of the two grids.
    static final int UNBOUNDED = 0;
    static final int GRIDS = 2;
    private static final int HEADER = 4;

    final PlaneSlots planes;

    /** Of the lines that have bounds and rest, but for those whose pieces are mapped. */
    final ClearanceMap clearances;

    final PieceMap pieces;

    /** The bits of the kinds that its colliders need, whether they are active or not. */
    int needs;

    /** The greatest {@link Entry#size} of those that are active. */
    float size;

    /** Whether any active line is not a plane, and whether any is the inside of a round solid. */
    boolean hasSolids;

    boolean hasHollows;

    /** Whether the last {@link #update} found anything changed. */
    boolean changed;

    private final Floats cells = new Floats();
    private final BoxGrid grid;
    private List<Entry> entries = List.of();
    private boolean relisted = true;

    ColliderTable(int dimensions) {
        grid = new BoxGrid(dimensions);
        planes = new PlaneSlots(dimensions);
        clearances = new ClearanceMap(dimensions);
        pieces = new PieceMap(dimensions);
    }

    float[] cells() {
        return cells.values;
    }

    /** One of the six numbers of a box around grid 0, of the lines that rest, or grid 1, of those that move. */
    float bounds(int grid, int field) {
        return cells.values[cells.bits(GRIDS + grid) + field];
    }

    /** Takes its colliders, oldest first. */
    void list(List<Entry> members) {
        relisted |= !entries.equals(members);
        entries = members;
    }

    void update(double stepSeconds) {
        boolean displaced = relisted;
        changed = relisted;
        for (int i = 0; i < entries.size(); i++) {
            changed |= entries.get(i).changed;
            displaced |= entries.get(i).displaced;
        }
        relisted = false;
        if (!changed) {
            return;
        }
        copyLines(displaced, stepSeconds);
        pieces.update(entries);
        if (displaced) {
            listUnbounded();
            cells.setBits(GRIDS, writeGrid(false));
            cells.setBits(GRIDS + 1, cells.size);
        }
        cells.size = cells.bits(GRIDS + 1);
        writeGrid(true);
    }

    private void copyLines(boolean all, double stepSeconds) {
        needs = 0;
        size = 0;
        hasSolids = false;
        hasHollows = false;
        planes.clear();
        cells.size = all ? HEADER : cells.size;
        for (int i = 0, at = HEADER; i < entries.size(); at += entries.get(i++).lines.length) {
            Entry entry = entries.get(i);
            if (all || entry.changed) {
                cells.append(all ? entry.lines.length : 0);
                System.arraycopy(entry.lines, 0, cells.values, at, entry.lines.length);
                for (int line = at; line < at + entry.lines.length; line += Line.WIDTH) {
                    cells.values[line + Line.NUMBER] = i;
                }
            }
            needs |= entry.needs | (entry.kind == Kind.PLANE ? planes.add(entry, (float) stepSeconds) : 0);
            if (entry.active) {
                size = Math.max(size, entry.size);
                hasSolids |= entry.kind != Kind.PLANE;
                hasHollows |= entry.kind == Kind.HOLLOW;
            }
        }
    }

    private void listUnbounded() {
        cells.setBits(UNBOUNDED, cells.size);
        for (int i = 0, at = HEADER; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            for (int end = at + entry.lines.length; at < end; at += Line.WIDTH) {
                if (entry.active && !entry.kind.isBounded()) {
                    cells.setBits(cells.append(1), at);
                }
            }
        }
        cells.setBits(UNBOUNDED + 1, cells.size);
    }

    private int writeGrid(boolean moving) {
        addToGrid(moving, false);
        if (!moving) {
            grid.mapTo(clearances, cells);
            addToGrid(false, true);
        }
        return grid.writeTo(cells);
    }

    private void addToGrid(boolean moving, boolean inPieces) {
        for (int i = 0, at = HEADER; i < entries.size(); at += entries.get(i++).lines.length) {
            Entry entry = entries.get(i);
            if (entry.active && entry.kind.isBounded() && entry.moves == moving && PieceMap.shows(entry) == inPieces) {
                grid.add(at);
            }
        }
    }
}
