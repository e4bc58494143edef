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
 * Identifies the run that a request to the play page refers to.
 *
 * @param id the run's id, or empty for the player's unfinished run that matches the form
 * @param wantsNewRun whether the request asks for a new run even if the player has an unfinished run
 */
public record RequestedRun(Optional<String> id, SetupForm form, boolean wantsNewRun) {

    public Game<?> game() {
        return form.game();
    }

    /**
     * Returns the requested run, if it is stored. A run that is requested by id may belong to any player, so the caller
     * must check the owner.
     */
    public Optional<StoredRun> findIn(StoredRuns storedRuns, Device device) {
        if (id.isPresent()) {
            Optional<StoredRun> storedRun = storedRuns.find(id.get());
            if (storedRun.isPresent()
                    && !storedRun.get().game().equals(game().about().id())) {
                throw StoredRuns.unknown();
            }
            return storedRun;
        }
        if (startsNewRun()) {
            return Optional.empty();
        }
        return form.namesSeed() ? storedRuns.current(device, setup()) : storedRuns.current(device, game());
    }

    /**
     * Returns whether the request starts a new run. It does if it asks for a new run, or if it gives options or a
     * wording without a seed.
     */
    private boolean startsNewRun() {
        boolean hasOptionsOrWording =
                !form.typed().isEmpty() || !form.wording().id().isEmpty();
        return wantsNewRun || (hasOptionsOrWording && !form.namesSeed());
    }

    private Setup setup() {
        return form.setup(Seeds::random);
    }

    /**
     * Returns the run as it is before its first move. The request may supply the new run's id only if it also supplies
     * the seed, as the form on an opening screen does.
     */
    public SessionRun opening() {
        if (id.isPresent() && !(form.namesSeed() && Tokens.isWellFormed(id.get()))) {
            throw StoredRuns.unknown();
        }
        return SessionRun.opening(id.orElseGet(Tokens::fresh), setup());
    }
}
