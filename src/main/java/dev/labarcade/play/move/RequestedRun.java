package dev.labarcade.play.move;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.Seeds;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.Tokens;
import java.util.Optional;

/**
 * Which run a request to a play page means.
 *
 * @param id without one, the player's unfinished run that fits the form
 * @param afresh whether it asks for a new run whatever is under way
 */
public record RequestedRun(Optional<String> id, SetupForm form, boolean afresh) {

    public Game<?> game() {
        return form.game();
    }

    /** The stored run that is meant, if there is one. One that is named by its id may be anyone's. */
    public Optional<StoredRun> findIn(StoredRuns storedRuns, Device device) {
        if (id.isPresent()) {
            Optional<StoredRun> storedRun = storedRuns.find(id.get());
            if (storedRun.isPresent()
                    && !storedRun.get().game().equals(game().about().id())) {
                throw StoredRuns.unknown();
            }
            return storedRun;
        }
        if (isOpening()) {
            return Optional.empty();
        }
        return form.namesSeed() ? storedRuns.current(device, setup()) : storedRuns.current(device, game());
    }

    /** Options or a wording without a seed ask for an opening screen too. */
    private boolean isOpening() {
        return afresh
                || (!form.namesSeed()
                        && !(form.typed().isEmpty() && form.wording().id().isEmpty()));
    }

    private Setup setup() {
        return form.setup(Seeds::random);
    }

    /** The run before its first move. It can have an id only together with a seed, as an opening screen's form has. */
    public SessionRun opening() {
        if (id.isPresent() && !(form.namesSeed() && Tokens.isWellFormed(id.get()))) {
            throw StoredRuns.unknown();
        }
        return SessionRun.opening(id.orElseGet(Tokens::fresh), setup());
    }
}
