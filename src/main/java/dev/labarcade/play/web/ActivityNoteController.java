package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.RandomSeeds;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.web.FormFields;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/**
 * Serves the line on the play page that says whether the game counts for a class activity. The page fetches the line
 * again when something changes in the player's class, so the player need not reload the page.
 */
@Controller
class ActivityNoteController {

    private final StoredRunRepository storedRuns;
    private final PlayerRepository players;
    private final ActivityNote.Source notes;

    ActivityNoteController(StoredRunRepository storedRuns, PlayerRepository players, ActivityNote.Source notes) {
        this.storedRuns = storedRuns;
        this.players = players;
        this.notes = notes;
    }

    @GetMapping("/play/{gameId}/activity-line")
    ModelAndView line(SetupForm form, @RequestParam @Nullable String run, Device device) {
        Optional<StoredRun> storedRun = FormFields.text(run)
                .flatMap(storedRuns::find)
                .filter(found -> players.isLinkedTo(device, found.playerId()));
        Setup setup = form.setup(RandomSeeds::random);
        return new ModelAndView("play/activity-line")
                .addObject("note", notes.aboutGame(device, setup, storedRun).orElse(null));
    }
}
