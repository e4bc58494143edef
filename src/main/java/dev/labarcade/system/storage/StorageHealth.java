package dev.labarcade.system.storage;

import dev.labarcade.system.Tokens;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Reports the server as healthy if players' moves can be stored. The check writes a row instead of reading one, because
 * reading would succeed even on a full or locked database.
 */
@Component
record StorageHealth(DatabaseWriter writer, DiskSpaceMonitor disk) implements HealthIndicator {

    /**
     * Filler for the row that the health check writes. The filler makes the row several database pages long, so that
     * the write needs free space and cannot just fill a gap in an existing page.
     */
    private static final String PADDING = ".".repeat(16_000);

    /**
     * Forces a database commit at startup, by running the health check. At every commit, {@link SqliteDatabase} checks
     * that the database files have not been replaced since the previous commit. This first commit gives it something to
     * compare with when the first player's move is saved.
     */
    @EventListener(ApplicationStartedEvent.class)
    void checkAtStart() {
        health();
    }

    @Override
    public Health health() {
        String id = Tokens.fresh();
        Health.Builder health = new Health.Builder();
        try {
            if (disk.isNearlyFull()) {
                health.withDetail("disk", "nearly full, so new runs are refused");
            }
            writer.write(sql -> {
                sql.sql("INSERT INTO probes (id, padding) VALUES (?, ?)")
                        .params(id, PADDING)
                        .update();
                return sql.sql("DELETE FROM probes WHERE id = ?").param(id).update();
            });
            return health.up().build();
        } catch (DataAccessException e) {
            return health.down().build();
        }
    }
}
