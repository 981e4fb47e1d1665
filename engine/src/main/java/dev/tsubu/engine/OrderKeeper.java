package dev.tsubu.engine;

/** A component that may need its group's rows to stay in order of birth, at the cost of moving more of them at a death. */
public interface OrderKeeper {
    boolean needsBirthOrder();
}
