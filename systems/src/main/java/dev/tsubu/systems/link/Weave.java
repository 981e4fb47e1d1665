package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.matter.Room;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The links of a {@link Cloth}, and the surface that the intact ones still make. */
@Stored("weave")
final class Weave {
    /** For each row, the rows to its left, right, above and below; its own where there is no intact link. */
    transient int[] neighbours = new int[0];

    @Stored("group")
    private final Group group;

    @Stored("links")
    private final Links links;

    @Stored("columns")
    private final int columns;

    @Stored("lines")
    private final int lines;

    @Stored("width")
    private final float width;

    @Stored("height")
    private final float height;

    // By point, the link to the next across and to the next down.
    private transient @Nullable Link[] weft;
    private transient @Nullable Link[] warp;

    /** The number of its first link. The others follow, in the order that the constructor makes them. */
    @Stored("first link")
    private final long firstLink;

    @Stored("along weft")
    private final Elasticity alongWeft = new Elasticity();

    @Stored("along warp")
    private final Elasticity alongWarp = new Elasticity();

    @Stored("diagonal")
    private final Elasticity diagonal = new Elasticity();

    @Stored("weft bend")
    private final Elasticity weftBend = new Elasticity();

    @Stored("warp bend")
    private final Elasticity warpBend = new Elasticity();

    private transient int neighboursVersion = -1;
    private transient int drawnVersion = -1;
    private transient int[] triangles = new int[0];
    private transient int savedVersion = -1;
    private transient BitSet saved = new BitSet();

    /** Links a grid of rows whose cells have this width and height. */
    Weave(Group group, int first, int columns, int lineCount, float width, float height) {
        this.group = group;
        this.columns = columns;
        this.width = width;
        this.height = height;
        lines = lineCount;
        links = Links.of(group);
        firstLink = links.made;
        weft = new Link[columns * lineCount];
        warp = new Link[columns * lineCount];
        for (int point = 0; point < weft.length; point++) {
            int row = first + point;
            if (point % columns < columns - 1) {
                weft[point] = Links.join(group, row, group, row + 1, alongWeft);
                bend(point % columns > 0 ? weft[point - 1] : null, weft[point], weftBend);
            }
            if (point + columns < warp.length) {
                warp[point] = Links.join(group, row, group, row + columns, alongWarp);
                bend(point >= columns ? warp[point - columns] : null, warp[point], warpBend);
            }
        }
        for (int point = 0; point + columns < weft.length; point++) {
            if (weft[point] != null) {
                Links.join(group, first + point, group, first + point + columns + 1, diagonal);
                Links.join(group, first + point + 1, group, first + point + columns, diagonal);
            }
        }
    }

    /** Returns two bits for each point: whether its weft and its warp are intact. */
    @Stored("threads")
    byte[] save() {
        if (savedVersion != links.version()) {
            savedVersion = links.version();
            saved.clear();
            for (int point = 0; point < weft.length; point++) {
                saved.set(2 * point, isIntact(weft[point]));
                saved.set(2 * point + 1, isIntact(warp[point]));
            }
        }
        return Arrays.copyOf(saved.toByteArray(), (weft.length + 3) / 4);
    }

    private static boolean isIntact(@Nullable Link link) {
        return link != null && link.intact;
    }

    /** Finds its intact threads again. Their bits also keep a small file from asking for a large cloth. */
    @Stored("threads")
    void load(byte[] threads) {
        Range side = new Range(2, Cloth.LONGEST_SIDE, "points");
        int points = (int) (side.check("A cloth's width", columns) * side.check("A cloth's length", lines));
        if (threads.length != (points + 3) / 4) {
            throw new IllegalArgumentException("its cloth of " + columns + " by " + lines + " points is inconsistent");
        }
        BitSet intact = BitSet.valueOf(threads);
        weft = new Link[points];
        warp = new Link[points];
        long number = firstLink;
        for (int point = 0; point < points; point++) {
            Link across = point % columns < columns - 1 ? links.numbered(number++) : null;
            Link down = point + columns < points ? links.numbered(number++) : null;
            weft[point] = intact.get(2 * point) ? across : null;
            warp[point] = intact.get(2 * point + 1) ? down : null;
        }
        neighbours = new int[0];
        triangles = new int[0];
        neighboursVersion = -1;
        drawnVersion = -1;
        saved = new BitSet();
        savedVersion = -1;
    }

    private void bend(@Nullable Link first, @Nullable Link second, Elasticity elasticity) {
        if (first != null && second != null) {
            links.bend(first, second, elasticity);
        }
    }

    /** Turns the material's constants into those of the links, each of which stands for a strip of it. */
    void tune(Cloth cloth) {
        tune(alongWeft, cloth.stretch, height / width, cloth.tearStrain);
        tune(alongWarp, cloth.stretch, width / height, cloth.tearStrain);
        tune(diagonal, cloth.shear, 1, cloth.tearStrain);
        tune(weftBend, cloth.bend, height / (width * width * width), 0);
        tune(warpBend, cloth.bend, width / (height * height * height), 0);
    }

    private static void tune(Elasticity elasticity, float constant, float shape, float tearStrain) {
        elasticity.stiffness =
                constant >= Elasticity.RIGID ? Elasticity.RIGID : Math.min(Elasticity.RIGID, constant * shape);
        elasticity.tearStrain = tearStrain;
    }

    void findNeighbours() {
        if (neighboursVersion == links.version() && neighbours.length >= 4 * group.count()) {
            return;
        }
        neighboursVersion = links.version();
        neighbours = Room.of(neighbours, 4 * group.count());
        for (int i = 0; i < neighbours.length; i++) {
            neighbours[i] = i / 4;
        }
        for (int point = 0; point < weft.length; point++) {
            meet(weft[point], 0);
            meet(warp[point], 2);
        }
    }

    private void meet(@Nullable Link link, int side) {
        if (link != null && link.intact) {
            neighbours[4 * link.otherRow + side] = link.row;
            neighbours[4 * link.row + side + 1] = link.otherRow;
        }
    }

    List<Link> threads() {
        links.findRows();
        return Stream.of(weft, warp)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .filter(link -> link.intact)
                .toList();
    }

    int[] triangles() {
        redraw();
        return triangles;
    }

    /** Each cell is two triangles, and each of those is there while its two straight sides are. */
    private void redraw() {
        if (drawnVersion == links.version()) {
            return;
        }
        drawnVersion = links.version();
        IntStream.Builder rows = IntStream.builder();
        for (int point = 0; point + columns + 1 < weft.length; point++) {
            Link top = weft[point];
            Link left = warp[point];
            Link bottom = weft[point + columns];
            Link right = warp[point + 1];
            if (top != null && left != null && top.intact && left.intact) {
                rows.add(top.otherRow).add(top.row).add(left.otherRow);
            }
            if (bottom != null && right != null && bottom.intact && right.intact) {
                rows.add(right.row).add(bottom.row).add(bottom.otherRow);
            }
        }
        triangles = rows.build().toArray();
    }
}
