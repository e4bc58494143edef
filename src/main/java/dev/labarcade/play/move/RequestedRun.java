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
 * @param id the run's id, or empty to look for an unfinished run of the player's that matches {@code form}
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
     * Returns whether the request asks for a new run. A request that gives game options or a wording, but no seed, also
     * counts as asking for a new run.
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
     * Returns a new run with no moves. A request that gives an id for the new run is refused unless it also gives the
     * seed.
     */
    public SessionRun opening() {
        if (id.isPresent() && !(form.namesSeed() && Tokens.isWellFormed(id.get()))) {
            throw StoredRuns.unknown();
        }
        return SessionRun.opening(id.orElseGet(Tokens::fresh), setup());
    }
}
