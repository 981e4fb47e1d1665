package dev.tsubu.systems.link;

import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** How a kind of link, or of bend, behaves. Many share one, and a change to it acts on all from the next step. */
@Stored("elasticity")
public final class Elasticity {
    /** A stiffness at which a link gives only what the substeps cannot take back. */
    public static final float RIGID = Setting.LIMIT;

    @Setting(doc = "force for each metre of stretch", unit = "N/m", min = 0)
    public float stiffness = RIGID;

    @Setting(doc = "stretch, as a share of the length, at which it tears; 0 for never", min = 0)
    public float tearStrain;

    public Elasticity() {}

    public Elasticity(float stiffness) {
        this.stiffness = stiffness;
    }
}
