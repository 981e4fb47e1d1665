/** Settings: plain fields whose one declaration gives their unit, range and meaning to validation, sliders and docs. */
@NullMarked
package dev.tsubu.engine.setting;

import org.jspecify.annotations.NullMarked;
