package dev.labarcade.coursework;

import dev.labarcade.coursework.birds.BirdsCoursework;
import dev.labarcade.coursework.explorer.ExplorerCoursework;
import dev.labarcade.coursework.hunt.HuntCoursework;
import dev.labarcade.coursework.letters.LettersCoursework;
import dev.labarcade.engine.Game;
import dev.labarcade.games.Games;
import java.util.List;

/**
 * Holds the coursework for every game. The application builds its list of games from this class, so a game cannot be
 * added without its coursework.
 */
public final class Courseworks {

    private final List<Coursework> all;
    private final Games games;

    public Courseworks(List<Coursework> all) {
        this.all = List.copyOf(all);
        this.games = new Games(all.stream().<Game<?>>map(Coursework::game).toList());
    }

    /**
     * Returns the coursework for the built-in games. To register a new game, add its coursework here and nowhere else.
     */
    public static Courseworks standard() {
        return new Courseworks(List.of(
                new BirdsCoursework(), new HuntCoursework(), new ExplorerCoursework(), new LettersCoursework()));
    }

    public List<Coursework> all() {
        return all;
    }

    public Games games() {
        return games;
    }

    /**
     * Returns the coursework for the game with this id.
     *
     * @throws Games.Unknown if there is no such game
     */
    public Coursework of(String gameId) {
        return all.get(games.all().indexOf(games.named(gameId)));
    }
}
