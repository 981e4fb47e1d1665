package dev.tsubu.systems.collide;

import dev.tsubu.engine.state.Stored;

/** What fills one square of a {@link TileMap}. A slope is the half of the square on one side of a diagonal. */
@Stored("tile")
public enum Tile {
    EMPTY('.'),
    SOLID('#'),
    /** A line along the top of the square, which stops only what comes from above. */
    ONE_WAY('-'),
    /** A floor that rises to the right. */
    RISING('/'),
    FALLING('\\'),
    /** A sloping ceiling, which fills the top left half. */
    TOP_LEFT('F'),
    TOP_RIGHT('7');

    private final transient char symbol;

    Tile(char symbol) {
        this.symbol = symbol;
    }

    /** The number that stands for it in a table. */
    @SuppressWarnings("EnumOrdinal")
    int number() {
        return ordinal();
    }

    /** The character that stands for it in the text of a map. */
    public char symbol() {
        return symbol;
    }

    /** Returns the tile that a character stands for. A space is empty too. */
    public static Tile of(char symbol) {
        for (Tile tile : values()) {
            if (tile.symbol == (symbol == ' ' ? '.' : symbol)) {
                return tile;
            }
        }
        throw new IllegalArgumentException("A tile is '" + symbol + "' but must be a space or one of . # - / \\ F 7");
    }
}
