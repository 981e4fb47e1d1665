package dev.tsubu.systems.collide;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rectangle of {@link Tile}s for a {@link Solid.Tiles}, which can be changed a tile at a time. Tile (0, 0) is at the bottom
 * left.
 */
@Stored("tile map")
public final class TileMap {
    /** The most tiles in a map. */
    public static final int MOST_TILES = 1 << 24;

    /** So many of the latest edits are remembered, so that a copy can catch up without reading every tile. */
    static final int REMEMBERED = 1024;

    private static final Tile[] TILES = Tile.values();

    @Stored("width")
    private int width;

    @Stored("height")
    private int height;

    private transient byte[] tiles = {};
    private final transient int[] edited = new int[REMEMBERED];
    private transient long edits;

    private TileMap() {}

    /** Makes one of so many empty tiles across and up. */
    public TileMap(int width, int height) {
        Range range = new Range(0, MOST_TILES, "tiles");
        this.width = (int) range.check("A tile map's width", width);
        this.height = (int) range.check("A tile map's height", height);
        tiles = new byte[(int) range.check("A tile map's size", (double) width * height)];
    }

    /** Makes one from lines of {@linkplain Tile#symbol symbols}, the top one first. Short lines end in empty tiles. */
    public static TileMap of(List<String> lines) {
        TileMap map = new TileMap(lines.stream().mapToInt(String::length).max().orElse(0), lines.size());
        for (int y = 0; y < map.height; y++) {
            String line = lines.get(map.height - 1 - y);
            for (int x = 0; x < line.length(); x++) {
                map.set(x, y, Tile.of(line.charAt(x)));
            }
        }
        return map;
    }

    public static TileMap of(String... lines) {
        return of(List.of(lines));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns a tile. Beyond the map all are empty. */
    public Tile get(int x, int y) {
        return has(x, y) ? TILES[tiles[y * width + x]] : Tile.EMPTY;
    }

    /** Changes a tile, from the next step on. */
    public void set(int x, int y, Tile tile) {
        requireNonNull(tile, "A tile is null; for none, set Tile.EMPTY");
        if (!has(x, y)) {
            throw new IllegalArgumentException(
                    "There is no tile (" + x + ", " + y + ") in a map of " + width + " x " + height);
        }
        if (get(x, y) != tile) {
            tiles[y * width + x] = (byte) tile.number();
            edited[(int) (edits++ % REMEMBERED)] = y * width + x;
        }
    }

    /** Returns it as {@link #of} takes it. */
    @Stored("lines")
    public List<String> lines() {
        return IntStream.range(0, height)
                .mapToObj(line -> {
                    char[] symbols = new char[width];
                    for (int x = 0; x < width; x++) {
                        symbols[x] = get(x, height - 1 - line).symbol();
                    }
                    return new String(symbols);
                })
                .toList();
    }

    @Stored("lines")
    void restore(List<String> lines) {
        TileMap saved = of(lines);
        width = height == 0 ? width : saved.width;
        height = saved.height;
        tiles = saved.tiles;
        edits += REMEMBERED + 1;
    }

    /** Counts the changes so far. */
    long edits() {
        return edits;
    }

    /** The tile that an edit changed, as y · width + x. */
    int editedBy(long edit) {
        return edited[(int) (edit % REMEMBERED)];
    }

    private boolean has(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
