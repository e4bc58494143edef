package dev.labarcade.system.storage;

import dev.labarcade.system.Tokens;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Up when moves can be stored, which only a write can show: a full or locked database still answers reads. */
@Component
record StorageHealth(DatabaseWriter writer, DiskSpace disk) implements HealthIndicator {

    /** Several pages, so that the write needs free space and cannot fit into a gap. */
    private static final String PADDING = ".".repeat(16_000);

    /** SQLite's files are noted at the first commit, and must be noted before anyone can have swapped them. */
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
