package dev.labarcade.play.log;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.stereotype.Component;

/** Limits how much game data the players at one IP address may add to the database. */
@Component
class PerAddressStorageBudget {

    /**
     * The number of bytes that one IP address may add to the database in a minute. This is enough for a school of 2,000
     * students who share one address. If each student moves once a second and starts a game once a minute, the school
     * needs about 6 MB a minute.
     */
    private static final long BYTES_PER_MINUTE = 8_000_000;
    /** The approximate size of a log entry in SQLite, not counting the text of the entry's command. */
    private static final int ENTRY_BYTES = 40;
    /**
     * The approximate total size in SQLite of a run's row and a player's row, including their indexes. The player's row
     * is counted because starting a run may also create a player.
     */
    private static final int RUN_BYTES = 500;

    private final RateLimit bytes;

    PerAddressStorageBudget(LimitFactory limits) {
        this.bytes = limits.rateLimit("commands from one address", BYTES_PER_MINUTE, BYTES_PER_MINUTE);
    }

    void takeForNewRun(Device device, List<LogEntry> entries) {
        bytes.take(device.address(), RUN_BYTES + sizeOf(entries));
    }

    void takeForEntries(Device device, List<LogEntry> entries) {
        bytes.take(device.address(), sizeOf(entries));
    }

    private static long sizeOf(List<LogEntry> entries) {
        long size = 0;
        for (LogEntry entry : entries) {
            size += ENTRY_BYTES + entry.command().getBytes(StandardCharsets.UTF_8).length;
        }
        return size;
    }
}
