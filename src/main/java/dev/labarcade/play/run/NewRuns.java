package dev.labarcade.play.run;

import dev.labarcade.engine.Run;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import java.util.List;
import org.springframework.stereotype.Component;

/** Stores new runs, within the limits on new runs and new players. */
@Component
public class NewRuns {

    private final Logs logs;
    private final Players players;
    private final Budget runsOfPlayer;
    private final Budget playersOfAddress;

    NewRuns(Logs logs, Players players, Limits limits) {
        this.logs = logs;
        this.players = players;
        this.runsOfPlayer = limits.budget("new games for one player", 240, 60);
        this.playersOfAddress = limits.budget("new players from one address", 1_500, 1_500);
    }

    /** Stores a run that goes on from a replay. Returns false if its id is taken. */
    public boolean storeCopy(Device device, String id, Run run) {
        Log log = Log.of(run);
        admit(device);
        return logs.create(device, log.restore(id), log.entries(), true);
    }

    boolean store(Device device, SessionRun run, List<Entry> entries) {
        admit(device);
        return logs.create(device, run, entries, false);
    }

    private void admit(Device device) {
        runsOfPlayer.take(device.hash(), 1);
        if (players.find(device).isEmpty()) {
            playersOfAddress.take(device.address(), 1);
        }
    }
}
