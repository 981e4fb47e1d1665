package dev.tsubu.systems.collide;

/** What a group's formula must have code for. It is defined again when its colliders first need another of these. */
enum Kind {
    // The kinds of line in the table.
    PLANE,
    SPHERE,
    CAPSULE,
    BOX,
    /** The inside of a sphere or a capsule. */
    HOLLOW,
    SEGMENTS,
    TRIANGLES,
    TILES,
    HEIGHTS,
    SAMPLED,
    FORMULA,

    // The planes that are tested in vectors; see PlaneSlots.
    FLOOR,
    WALLS,
    /** The walls of a hollow box, which stand off from its origin. */
    ROOM,
    SLOPES,

    // What a collider does.
    STICK,
    KILL,
    TURNING,
    MEASURED;

    /** The number that stands for it in a table. */
    @SuppressWarnings("EnumOrdinal")
    int number() {
        return ordinal();
    }

    boolean isLine() {
        return number() < FLOOR.number();
    }

    /** Whether such a line lies within a box, and so is found through the broad phase. */
    boolean isBounded() {
        return isLine() && this != PLANE && this != HOLLOW;
    }

    /** Whether such a line is more than one convex part, and is described in the {@link ShapeStore}. */
    boolean isStored() {
        return isLine() && number() > HOLLOW.number();
    }

    /** Its place in a set that is held in an int. */
    int bit() {
        return 1 << number();
    }
}
