package dev.tsubu.engine;

/** A component that is told of each of its group's dead, on the calling thread, just before they are removed. */
public interface DeathWatcher {
    void dying(Group group, int row);
}
