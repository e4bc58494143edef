package dev.labarcade.play;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.web.Fields;
import jakarta.servlet.http.HttpServletRequest;

/** One request of a player to one game. */
record Visit(Device device, Game<?> game, Fields fields, HttpServletRequest request) {

    boolean namesSeed() {
        return fields.one(Setup.SEED).isPresent();
    }

    /** Options without a seed, or {@code new}, ask for an opening screen whatever is under way. */
    boolean asksForOpening() {
        return fields.has("new") || (!namesSeed() && Setup.names(game).stream().anyMatch(fields::has));
    }

    /** The seed and options given, with a random seed and the defaults for the rest. */
    Setup setup() {
        return fields.setup(game, Seeds::random);
    }
}
