package dev.labarcade.play.move;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.RandomSeeds;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.Tokens;
import java.util.Optional;

/**
 * Identifies the run that a request to the play page refers to.
 *
 * @param id the run's id. If it is empty, the player's unfinished runs are searched for one that matches {@code form}.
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
    public Optional<StoredRun> findIn(StoredRunRepository storedRuns, Device device) {
        if (id.isPresent()) {
            Optional<StoredRun> storedRun = storedRuns.find(id.get());
            if (storedRun.isPresent()
                    && !storedRun.get().game().equals(game().about().id())) {
                throw StoredRunRepository.unknown();
            }
            return storedRun;
        }
        if (startsNewRun()) {
            return Optional.empty();
        }
        return form.namesSeed() ? storedRuns.current(device, setup()) : storedRuns.current(device, game());
    }

    private boolean startsNewRun() {
        boolean hasOptionsOrWording =
                !form.typed().isEmpty() || !form.wording().id().isEmpty();
        // A link can specify game options, or a teacher's own wording for the game's messages. If such a link has no
        // seed, always start a new game. Otherwise findIn would resume the player's latest game, which might have other
        // options or wording.
        return wantsNewRun || (hasOptionsOrWording && !form.namesSeed());
    }

    private Setup setup() {
        return form.setup(RandomSeeds::random);
    }

    /** Returns a new game with no moves played. The game is not stored yet. */
    public SessionRun opening() {
        // A new game gets its id when its page is shown, but is not stored until the first move. Until then the id
        // cannot be looked up, so the server needs the seed as well to recreate the game that the player sees.
        if (id.isPresent() && !(form.namesSeed() && Tokens.isWellFormed(id.get()))) {
            throw StoredRunRepository.unknown();
        }
        return SessionRun.opening(id.orElseGet(Tokens::fresh), setup());
    }
}
