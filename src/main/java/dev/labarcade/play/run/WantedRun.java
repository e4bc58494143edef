package dev.labarcade.play.run;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.SetupForm;
import java.util.Optional;

/**
 * Which run a request to a play page means.
 *
 * @param id without one, the player's unfinished run that fits the form
 * @param afresh whether it asks for a new run whatever is under way
 */
public record WantedRun(Optional<String> id, SetupForm form, boolean afresh) {

    public Game<?> game() {
        return form.game();
    }

    /** Options or a wording without a seed ask for an opening screen too. */
    boolean isOpening() {
        return afresh
                || (!form.namesSeed()
                        && !(form.typed().isEmpty() && form.wording().id().isEmpty()));
    }

    Setup setup() {
        return form.setup(Seeds::random);
    }

    /** The run before its first move. It can have an id only together with a seed, as an opening screen's form has. */
    public SessionRun opening() {
        if (id.isPresent() && !(form.namesSeed() && Tokens.isWellFormed(id.get()))) {
            throw Heads.unknown();
        }
        return SessionRun.opening(id.orElseGet(Tokens::fresh), setup());
    }
}
