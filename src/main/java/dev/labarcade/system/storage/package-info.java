/**
 * Access to the database, which is either a SQLite file in the data folder or PostgreSQL. Any class may read from the
 * database directly, but every change goes through {@link DatabaseWriter}.
 */
@NullMarked
package dev.labarcade.system.storage;

import org.jspecify.annotations.NullMarked;
