package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Lists and recognises the puzzles of the day, which change at midnight in UTC. */
@Component
public class Puzzles {

    /** The first day of the calendar. The puzzle of an earlier day can be played, but only as an ordinary game. */
    static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);

    private final Games games;
    private final Clock clock;

    Puzzles(Games games, Clock clock) {
        this.games = games;
        this.clock = clock;
    }

    public LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    /** Returns the games that have a puzzle each day. */
    List<Game<?>> games() {
        return games.all().stream()
                .filter(game -> game.dailyOptions().isPresent())
                .toList();
    }

    /** Returns the puzzle that has exactly this setup, if there is one. */
    public Optional<Puzzle> find(Setup setup) {
        Game<?> game = setup.game();
        if (game.dailyOptions().isEmpty()) {
            return Optional.empty();
        }
        Setup anyDays = new Puzzle(game, FIRST_DAY).setup();
        if (!anyDays.withSeed(setup.seed()).equals(setup)) {
            return Optional.empty();
        }
        // A seed cannot be turned back into its date, so this tries each day.
        return latestFirst(game).filter(puzzle -> puzzle.seed() == setup.seed()).findFirst();
    }

    /** Returns all of a game's puzzles so far, starting with today's. */
    public Stream<Puzzle> latestFirst(Game<?> game) {
        return Stream.iterate(today(), day -> !day.isBefore(FIRST_DAY), day -> day.minusDays(1))
                .map(day -> new Puzzle(game, day));
    }
}
