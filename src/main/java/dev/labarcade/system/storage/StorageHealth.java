package dev.labarcade.system.storage;

import dev.labarcade.system.Tokens;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Reports the server as healthy if moves can be stored. The check writes a row, because a full or locked database still
 * answers reads.
 */
@Component
record StorageHealth(DatabaseWriter writer, DiskSpace disk) implements HealthIndicator {

    /**
     * Makes the test row several database pages long, so that writing the row needs free space and cannot just fill a
     * gap in an existing page.
     */
    private static final String PADDING = ".".repeat(16_000);

    /**
     * Writes to the database as soon as the server starts. At the first commit, {@link SqliteDatabase} records which
     * files it has open, so that it can notice later if they are replaced. A replacement before the first commit would
     * go unnoticed.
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
