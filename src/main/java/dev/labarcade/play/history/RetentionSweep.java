package dev.labarcade.play.history;

import dev.labarcade.engine.text.Text;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.player.Players;
import dev.labarcade.system.Settings;
import dev.labarcade.system.Times;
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

/** Deletes runs that nobody has moved in for the retention period, and players who have nothing left. */
@Component
class RetentionSweep implements SmartInitializingSingleton {

    private static final Logger log = LoggerFactory.getLogger(RetentionSweep.class);
    private static final int AT_A_TIME = 2_000;
    private static final Duration SUSPICIOUS = Duration.ofDays(31);
    private static final Duration HOLD = Duration.ofDays(7);

    private record LastSweep(Instant at, Instant heldUntil) {}

    private final StoredRuns storedRuns;
    private final Players players;
    private final DatabaseWriter writer;
    private final Clock clock;
    private final Duration period;

    RetentionSweep(StoredRuns storedRuns, Players players, DatabaseWriter writer, Clock clock, Settings settings) {
        this.storedRuns = storedRuns;
        this.players = players;
        this.writer = writer;
        this.clock = clock;
        this.period = Duration.ofDays(settings.retentionDays());
    }

    /** Before the first sweep, the latest move stands in for it. That must be noted before anyone moves by a wrong clock. */
    @Override
    public void afterSingletonsInstantiated() {
        try {
            writer.write(this::lastSweep);
        } catch (DataAccessException e) {
            log.debug("The first sweep will note the time.", e);
        }
    }

    private LastSweep lastSweep(JdbcClient sql) {
        if (sql.sql("SELECT count(*) FROM sweeps").query(Integer.class).single() == 0) {
            sql.sql(
                            "INSERT INTO sweeps SELECT 1, coalesce(max(last_activity), ?), 0 FROM runs WHERE TRUE ON CONFLICT DO NOTHING")
                    .param(Times.toMicros(clock.instant()))
                    .update();
        }
        return sql.sql("SELECT last_at, held_until FROM sweeps")
                .query((row, number) ->
                        new LastSweep(Times.fromMicros(row.getLong(1)), Times.fromMicros(row.getLong(2))))
                .single();
    }

    /** Soon after the start too, since a classroom's server may never be up for a whole day. */
    @Scheduled(initialDelayString = "5m", fixedDelayString = "24h")
    void sweep() {
        try {
            Instant now = clock.instant();
            if (isToBeTrusted(now)) {
                deleteBefore(now.minus(period));
            }
        } catch (DataAccessException e) {
            log.warn("Old runs could not all be deleted, and are left for the next sweep: {}", e.getMessage());
        }
    }

    /** A clock that is wrong by a year would have every run deleted. A week gives someone time to notice. */
    private boolean isToBeTrusted(Instant now) {
        LastSweep last = writer.write(this::lastSweep);
        boolean hasJumped = Duration.between(last.at(), now).abs().compareTo(SUSPICIOUS) > 0;
        Instant heldUntil = hasJumped ? now.plus(HOLD) : last.heldUntil();
        writer.write(sql -> sql.sql("UPDATE sweeps SET last_at = ?, held_until = ?")
                .params(Times.toMicros(now), Times.toMicros(heldUntil))
                .update());
        if (hasJumped) {
            log.warn(
                    "The clock says {}, and at the last sweep it said {}. In case it is wrong, no old runs are deleted for a week.",
                    now,
                    last.at());
        }
        return !now.isBefore(heldUntil);
    }

    private void deleteBefore(Instant cutoff) {
        int runs = 0;
        for (List<StoredRun> old = storedRuns.untouchedSince(cutoff, AT_A_TIME);
                !old.isEmpty();
                old = storedRuns.untouchedSince(cutoff, AT_A_TIME)) {
            storedRuns.delete(old);
            runs += old.size();
        }
        int gone = 0;
        for (int some = AT_A_TIME; some == AT_A_TIME; gone += some) {
            some = writer.write(sql -> players.deleteEmpty(sql, AT_A_TIME));
        }
        if (runs + gone > 0) {
            log.info(
                    "The sweep deleted {} last moved in before {}, and {} with nothing left.",
                    Text.count(runs, "run", "runs"),
                    cutoff,
                    Text.count(gone, "player", "players"));
        }
    }
}
