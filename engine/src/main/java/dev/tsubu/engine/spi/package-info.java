/** What a renderer or a GPU back end needs of a group's rows. Programs and systems have no need of it. */
@NullMarked
package dev.tsubu.engine.spi;

import org.jspecify.annotations.NullMarked;
