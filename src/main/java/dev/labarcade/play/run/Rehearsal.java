package dev.labarcade.play.run;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Takes a move as far as the database, for a run and a player that do not exist, so that nothing is stored. */
@Component
public class Rehearsal {

    private static final Device NOBODY = new Device("", "", List.of(), "");
    private static final Command ANY = new Command("n");

    private final Logs logs;

    Rehearsal(Logs logs) {
        this.logs = logs;
    }

    public void ofAMove(Game<?> game) {
        SessionRun run = SessionRun.opening("", Setup.parse(game, Map.of(), Seeds::random));
        logs.append(NOBODY, run.after(ANY), List.of(Entry.of(ANY)));
    }
}
