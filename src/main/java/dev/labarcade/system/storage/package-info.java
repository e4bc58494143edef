/** The database: SQLite in the data folder, or PostgreSQL. Anyone may read; every change goes through the writer. */
@NullMarked
package dev.labarcade.system.storage;

import org.jspecify.annotations.NullMarked;
