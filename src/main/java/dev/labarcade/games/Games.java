package dev.labarcade.games;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.Text;
import dev.labarcade.coursework.birds.BirdsCoursework;
import dev.labarcade.coursework.explorer.ExplorerCoursework;
import dev.labarcade.coursework.hunt.HuntCoursework;
import dev.labarcade.coursework.letters.LettersCoursework;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The games on offer, each with its coursework, in the order of the menu. */
public final class Games {

    private final Map<String, Coursework> byId = new LinkedHashMap<>();

    public Games(List<Coursework> courseworks) {
        for (Coursework coursework : courseworks) {
            String id = coursework.game().about().id();
            if (byId.put(id, coursework) != null) {
                throw new IllegalArgumentException("Two games have the id " + id);
            }
        }
    }

    /** A new game needs nothing outside its own package and resource folder but a place in this list. */
    public static Games standard() {
        return new Games(List.of(
                new BirdsCoursework(), new HuntCoursework(), new ExplorerCoursework(), new LettersCoursework()));
    }

    public List<Coursework> courseworks() {
        return List.copyOf(byId.values());
    }

    public List<Game<?>> all() {
        return byId.values().stream().<Game<?>>map(Coursework::game).toList();
    }

    public List<String> ids() {
        return List.copyOf(byId.keySet());
    }

    public Optional<Game<?>> find(String id) {
        return Optional.ofNullable(byId.get(id)).map(Coursework::game);
    }

    /** The game with this id, which must exist. */
    public Game<?> named(String id) {
        return courseworkOf(id).game();
    }

    public Coursework courseworkOf(String id) {
        Coursework coursework = byId.get(id);
        if (coursework == null) {
            throw new Unknown(
                    "There is no game \"" + Text.excerpt(id) + "\". The games are " + String.join(", ", ids()) + ".");
        }
        return coursework;
    }

    /** Someone asked for a game that is not on offer. */
    public static final class Unknown extends RuntimeException {

        private Unknown(String message) {
            super(message);
        }
    }
}
