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
     * Runs the health check at startup, to make the first database commit happen straight away. {@link SqliteDatabase}
     * needs that commit to record which files it is using. Without the record, it could not notice someone replacing
     * the files.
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
