package dev.labarcade.play;

import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.stereotype.Component;

/** Stores new runs, within the limits on new runs and new players. */
@Component
public class NewRuns {

    private final MoveLog moveLog;
    private final Players players;
    private final Budget runsOfPlayer;
    private final Budget playersOfAddress;

    NewRuns(MoveLog moveLog, Players players, Limits limits) {
        this.moveLog = moveLog;
        this.players = players;
        this.runsOfPlayer = limits.budget("new games for one player", 240, 60);
        this.playersOfAddress = limits.budget("new players from one address", 1_500, 1_500);
    }

    /** Stores a run that goes on from a replay. Returns false if its id is taken. */
    public boolean storeCopy(Device device, History history, HttpServletRequest request) {
        admit(device, request);
        return moveLog.create(device, history.replay(), history.log(), true);
    }

    boolean store(Device device, LiveRun run, List<Entry> entries, HttpServletRequest request) {
        admit(device, request);
        return moveLog.create(device, run, entries, false);
    }

    private void admit(Device device, HttpServletRequest request) {
        runsOfPlayer.take(device.hash(), 1);
        if (players.find(device).isEmpty()) {
            playersOfAddress.take(Http.addressOf(request), 1);
        }
    }
}
