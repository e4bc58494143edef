package dev.labarcade.play.run;

import dev.labarcade.play.player.Players;
import dev.labarcade.system.Settings;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes runs that nobody has moved in for the retention period, and players who have nothing left. */
@Component
class Retention {

    private static final Logger log = LoggerFactory.getLogger(Retention.class);
    private static final int AT_A_TIME = 2_000;

    private final Heads heads;
    private final Players players;
    private final DatabaseWriter writer;
    private final Clock clock;
    private final Duration period;

    Retention(Heads heads, Players players, DatabaseWriter writer, Clock clock, Settings settings) {
        this.heads = heads;
        this.players = players;
        this.writer = writer;
        this.clock = clock;
        this.period = Duration.ofDays(settings.retentionDays());
    }

    /** Soon after the start too, since a classroom's server may never be up for a whole day. */
    @Scheduled(initialDelayString = "5m", fixedDelayString = "24h")
    void sweep() {
        try {
            Instant cutoff = clock.instant().minus(period);
            List<Head> old;
            do {
                old = heads.untouchedSince(cutoff, AT_A_TIME);
                heads.delete(old);
            } while (old.size() == AT_A_TIME);

            int deleted;
            do {
                deleted = writer.write(sql -> players.deleteEmpty(sql, AT_A_TIME));
            } while (deleted == AT_A_TIME);
        } catch (DataAccessException e) {
            log.warn("Old runs could not all be deleted, and are left for the next sweep: {}", e.getMessage());
        }
    }
}
