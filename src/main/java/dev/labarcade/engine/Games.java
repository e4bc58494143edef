package dev.labarcade.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The games on offer, in the order of the menu. */
public final class Games {

    private final Map<String, Game<?>> byId = new LinkedHashMap<>();

    public Games(List<Game<?>> games) {
        for (Game<?> game : games) {
            if (byId.put(game.about().id(), game) != null) {
                throw new IllegalArgumentException(
                        "Two games have the id " + game.about().id());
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

    /** The game with this id, which must exist. */
    public Game<?> named(String id) {
        return find(id).orElseThrow(() -> new Unknown(
                "There is no game \"" + Text.excerpt(id) + "\". The games are " + String.join(", ", ids()) + "."));
    }

    /** Someone asked for a game that is not on offer. */
    public static final class Unknown extends RuntimeException {
        private Unknown(String message) {
            super(message);
        }
    }
}
