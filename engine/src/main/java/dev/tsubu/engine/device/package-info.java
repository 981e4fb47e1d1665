/** How a component keeps its group off the GPU. */
@NullMarked
package dev.tsubu.engine.device;

import org.jspecify.annotations.NullMarked;
