package dev.labarcade.play.history;

import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.system.Settings;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.storage.DatabaseWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Deletes the runs whose last move is older than the retention period. Then deletes the players who have no runs and no
 * class.
 */
@Component
class RetentionSweep implements SmartInitializingSingleton {

    private static final Logger log = LoggerFactory.getLogger(RetentionSweep.class);
    private static final int BATCH_SIZE = 2_000;
    private static final Duration SUSPICIOUS_CLOCK_JUMP = Duration.ofDays(31);
    private static final Duration PAUSE_AFTER_CLOCK_JUMP = Duration.ofDays(7);

    private record LastSweep(Instant at, Instant pausedUntil) {}

    private final StoredRunRepository storedRuns;
    private final PlayerRepository players;
    private final DatabaseWriter writer;
    private final Clock clock;
    private final Duration retentionPeriod;

    RetentionSweep(
            StoredRunRepository storedRuns,
            PlayerRepository players,
            DatabaseWriter writer,
            Clock clock,
            Settings settings) {
        this.storedRuns = storedRuns;
        this.players = players;
        this.writer = writer;
        this.clock = clock;
        this.retentionPeriod = Duration.ofDays(settings.retentionDays());
    }

    /**
     * Stores an initial time for the last sweep, if the database has none. Each sweep compares the clock with the
     * stored time, and postpones deleting if the clock has jumped.
     *
     * <p>The initial time is copied from the latest move in the database. This must happen at startup, before any new
     * move is saved. Otherwise, if the clock were a year ahead, a new move would get that wrong date. The wrong date
     * would become the initial time, and the first sweep would see no jump.
     */
    @Override
    public void afterSingletonsInstantiated() {
        try {
            writer.write(this::findOrCreateLastSweep);
        } catch (DataAccessException e) {
            log.debug("The first sweep will note the time.", e);
        }
    }

    private LastSweep findOrCreateLastSweep(JdbcClient sql) {
        if (sql.sql("SELECT count(*) FROM sweeps").query(Integer.class).single() == 0) {
            sql.sql("""
                    INSERT INTO sweeps SELECT 1, coalesce(max(last_activity), ?), 0 FROM runs
                    WHERE TRUE ON CONFLICT DO NOTHING
                    """).param(TimeUtils.toMicros(clock.instant())).update();
        }
        return sql.sql("SELECT last_at, held_until FROM sweeps")
                .query((row, number) ->
                        new LastSweep(TimeUtils.fromMicros(row.getLong(1)), TimeUtils.fromMicros(row.getLong(2))))
                .single();
    }

    /**
     * Deletes old data once a day. The first sweep is five minutes after startup, because a classroom's server may
     * never stay up for a whole day.
     */
    @Scheduled(initialDelayString = "5m", fixedDelayString = "24h")
    void sweep() {
        try {
            Instant now = clock.instant();
            recordSweep(now);
            Instant pausedUntil = writer.write(this::findOrCreateLastSweep).pausedUntil();
            if (!now.isBefore(pausedUntil)) {
                deleteBefore(now.minus(retentionPeriod));
            }
        } catch (DataAccessException e) {
            log.warn("Old runs could not all be deleted, and are left for the next sweep: {}", e.getMessage());
        }
    }

    /**
     * Stores the time of this sweep, and pauses deleting for a week if the clock has jumped since the last sweep. The
     * pause gives someone time to correct the clock. Without the pause, a clock that is a year ahead would make every
     * run look old enough to delete.
     */
    private void recordSweep(Instant now) {
        LastSweep last = writer.write(this::findOrCreateLastSweep);
        boolean hasJumped = Duration.between(last.at(), now).abs().compareTo(SUSPICIOUS_CLOCK_JUMP) > 0;
        Instant pausedUntil = hasJumped ? now.plus(PAUSE_AFTER_CLOCK_JUMP) : last.pausedUntil();
        writer.write(sql -> sql.sql("UPDATE sweeps SET last_at = ?, held_until = ?")
                .params(TimeUtils.toMicros(now), TimeUtils.toMicros(pausedUntil))
                .update());
        if (hasJumped) {
            log.warn(
                    "The clock says {}, and at the last sweep it said {}. In case it is wrong, no old runs are deleted for a week.",
                    now,
                    last.at());
        }
    }

    private void deleteBefore(Instant cutoff) {
        int deletedRuns = deleteRunsBefore(cutoff);
        int deletedPlayers = deleteEmptyPlayers();
        if (deletedRuns + deletedPlayers > 0) {
            log.info(
                    "The sweep deleted {} last moved in before {}, and {} with nothing left.",
                    TextUtils.count(deletedRuns, "run", "runs"),
                    cutoff,
                    TextUtils.count(deletedPlayers, "player", "players"));
        }
    }

    private int deleteRunsBefore(Instant cutoff) {
        int deleted = 0;
        List<StoredRun> batch;
        do {
            batch = storedRuns.untouchedSince(cutoff, BATCH_SIZE);
            storedRuns.delete(batch);
            deleted += batch.size();
        } while (!batch.isEmpty());
        return deleted;
    }

    private int deleteEmptyPlayers() {
        int deleted = 0;
        int inBatch;
        do {
            inBatch = writer.write(sql -> players.deleteEmpty(sql, BATCH_SIZE));
            deleted += inBatch;
        } while (inBatch == BATCH_SIZE);
        return deleted;
    }
}
