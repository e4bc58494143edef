package dev.labarcade.play.log;

import dev.labarcade.engine.Run;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.storage.DiskSpaceMonitor;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Stores new runs, after checking the free disk space and the rate limits on new runs and new players. */
@Component
public class RunCreator {

    private final RunLogRepository runLogs;
    private final PlayerRepository players;
    private final DiskSpaceMonitor disk;
    private final RateLimit copiedCommandsPerAddress;
    private final RateLimit newRunsPerPlayer;
    private final RateLimit newPlayersPerAddress;

    RunCreator(RunLogRepository runLogs, PlayerRepository players, DiskSpaceMonitor disk, LimitFactory limits) {
        this.runLogs = runLogs;
        this.players = players;
        this.disk = disk;
        this.copiedCommandsPerAddress = limits.rateLimit("commands copied from replays at one address", 50_000, 10_000);
        this.newRunsPerPlayer = limits.rateLimit("new games for one player", 240, 60);
        this.newPlayersPerAddress = limits.rateLimit("new players from one address", 1_500, 1_500);
    }

    /** Applies the rate limit on copying commands from a replay into a new run. Call this before making the copy. */
    public void chargeForCopy(Device device, int commands) {
        copiedCommandsPerAddress.take(device.address(), commands);
    }

    /** Stores a new run whose commands are copied from a replay. Returns false if the id is already in use. */
    public boolean storeCopy(Device device, String id, Run run) {
        RunLog log = RunLog.of(run);
        enforceLimits(device);
        return runLogs.create(device, log.restore(id), log.entries(), true);
    }

    /** Stores a new run with its first log entries. Returns false if the run's id is already in use. */
    public boolean store(Device device, SessionRun run, List<LogEntry> entries) {
        enforceLimits(device);
        return runLogs.create(device, run, entries, false);
    }

    private void enforceLimits(Device device) {
        if (disk.isNearlyFull()) {
            throw new RequestRefusedException(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "The server's disk is nearly full, so no new game can be started. Games under way go on. Please tell whoever runs this site.")
                    .retryAfter(30);
        }
        newRunsPerPlayer.take(device.hash(), 1);
        if (players.find(device).isEmpty()) {
            newPlayersPerAddress.take(device.address(), 1);
        }
    }
}
