package dev.labarcade.games.counting;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.engine.Game;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The coursework for Count to Three, a fifth game that exists only in tests. The tests of what all games must do
 * include this game.
 */
public final class CountingCoursework implements Coursework {

    private static final Counting GAME = new Counting();

    /** Returns the courseworks of the four real games, plus this coursework. */
    public static Courseworks withTheOthers() {
        return new Courseworks(Stream.concat(Courseworks.standard().all().stream(), Stream.of(new CountingCoursework()))
                .toList());
    }

    @Override
    public Game<?> game() {
        return GAME;
    }

    @Override
    public GameChecks checks() {
        return new CountingChecks();
    }

    @Override
    public List<ExampleRun> examples() {
        return List.of(ExampleRun.of("three", "All of it.", 1, Map.of(), "n x n n"));
    }
}
