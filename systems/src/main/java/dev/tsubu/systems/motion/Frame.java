package dev.tsubu.systems.motion;

/**
 * Puts a group in a moving frame of reference. Its positions are then measured from this one, as are those of the
 * fields and colliders that touch it; it is drawn here, and lags when this accelerates.
 */
public final class Frame extends Placed {}
