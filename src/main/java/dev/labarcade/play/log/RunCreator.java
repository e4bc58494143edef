package dev.labarcade.play.log;

import dev.labarcade.engine.Run;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.storage.DiskSpace;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Stores new runs, within the limits on new runs, new players and the disk. */
@Component
public class RunCreator {

    private final RunLogs logs;

    private final Players players;
    private final DiskSpace disk;
    private final RateLimit copiesOfAddress;
    private final RateLimit runsOfPlayer;
    private final RateLimit playersOfAddress;

    RunCreator(RunLogs logs, Players players, DiskSpace disk, LimitFactory limits) {
        this.logs = logs;

        this.players = players;
        this.disk = disk;
        this.copiesOfAddress = limits.budget("commands copied from replays at one address", 50_000, 10_000);
        this.runsOfPlayer = limits.budget("new games for one player", 240, 60);
        this.playersOfAddress = limits.budget("new players from one address", 1_500, 1_500);
    }

    /** Pays for a copy of this many commands, before the work of making it. */
    public void admitCopy(Device device, int commands) {
        copiesOfAddress.take(device.address(), commands);
    }

    /** Stores a run that goes on from a replay. Returns false if its id is taken. */
    public boolean storeCopy(Device device, String id, Run run) {
        RunLog log = RunLog.of(run);
        admit(device);
        return logs.create(device, log.restore(id), log.entries(), true);
    }

    public boolean store(Device device, SessionRun run, List<LogEntry> entries) {
        admit(device);
        return logs.create(device, run, entries, false);
    }

    private void admit(Device device) {
        if (disk.isNearlyFull()) {
            throw new Refusal(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "The server's disk is nearly full, so no new game can be started. Games under way go on. Please tell whoever runs this site.")
                    .retryAfter(30);
        }
        runsOfPlayer.take(device.hash(), 1);
        if (players.find(device).isEmpty()) {
            playersOfAddress.take(device.address(), 1);
        }
    }
}
