package dev.labarcade.play.log;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.stereotype.Component;

/** Limits how many bytes of runs one network address may add to the database. */
@Component
class StorageBudget {

    /** A school of 2,000, in which everyone moves each second and starts a game each minute, needs about 6 MB. */
    private static final long BYTES_A_MINUTE = 8_000_000;
    /** About what SQLite needs for an entry, apart from its command. */
    private static final int ENTRY_BYTES = 40;
    /** About what SQLite needs for a run's head and a new player, with their indexes. */
    private static final int RUN_BYTES = 500;

    private final RateLimit bytes;

    StorageBudget(LimitFactory limits) {
        this.bytes = limits.budget("commands from one address", BYTES_A_MINUTE, BYTES_A_MINUTE);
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
