package dev.tsubu.engine;

import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import org.jspecify.annotations.Nullable;

/** A processor with memory of its own. It is called only from the simulation's thread, and is closed with the simulation. */
public interface Device extends AutoCloseable {
    /** Makes an empty store for the rows of the group of this name. */
    DeviceRows open(String group);

    /** Makes an empty buffer, which whoever asked for it must close. */
    DeviceBuffer buffer();

    /** Returns why a group is better left on the CPU, as a clause such as "it is sorted by depth", or null. */
    @Nullable
    String whyOnCpu(Group group);

    /** Waits until all that it was given is done. Only code that times steps has need of it. */
    void finish();

    @Override
    void close();
}
