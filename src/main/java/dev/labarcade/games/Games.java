package dev.labarcade.games;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.TextUtils;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The list of available games, in the order in which the menu shows them. */
public final class Games {

    private final Map<String, Game<?>> byId = new LinkedHashMap<>();

    public Games(List<Game<?>> games) {
        for (Game<?> game : games) {
            String id = game.about().id();
            if (byId.put(id, game) != null) {
                throw new IllegalArgumentException("Two games have the id " + id);
            }
        }
    }

    public List<Game<?>> all() {
        return List.copyOf(byId.values());
    }

    public List<String> ids() {
        return List.copyOf(byId.keySet());
    }

    public Optional<Game<?>> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /**
     * Returns the game with this id.
     *
     * @throws Unknown if there is no such game
     */
    public Game<?> named(String id) {
        Game<?> game = byId.get(id);
        if (game == null) {
            throw new Unknown("There is no game \"" + TextUtils.excerpt(id) + "\". The games are "
                    + String.join(", ", ids()) + ".");
        }
        return game;
    }

    /** Thrown when a user asks for a game that does not exist. */
    public static final class Unknown extends RuntimeException {

        private Unknown(String message) {
            super(message);
        }
    }
}
