package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.log.NewRuns;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.Today;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Tells a player that their game is a puzzle of the day. */
@Component
class PuzzleNames {

    private final Today today;
    private final NewRuns newRuns;

    PuzzleNames(Today today, NewRuns newRuns) {
        this.today = today;
        this.newRuns = newRuns;
    }

    /** @param stored the run's head, unless it has had no move yet */
    Optional<String> of(Setup setup, Optional<Head> stored, Device device) {
        return today.dayOf(setup)
                .map(day -> (day.equals(today.date()) ? "Today's puzzle" : "The puzzle of " + day)
                        + (stored.map(Head::isPractice).orElseGet(() -> newRuns.isPractice(device, setup))
                                ? " (practice)"
                                : ""));
    }
}
