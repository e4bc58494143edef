package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Lists the daily puzzles, and finds the puzzle that has a given setup. The puzzles change at midnight UTC. */
@Component
public class Puzzles {

    /**
     * The first day that has puzzles. A link to a puzzle with an earlier date opens an ordinary game, which does not
     * count as a puzzle.
     */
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
    public List<Game<?>> games() {
        return games.all().stream()
                .filter(game -> game.dailyOptions().isPresent())
                .toList();
    }

    /** Returns the daily puzzle that has the given game, seed, options and message texts, if there is one. */
    public Optional<Puzzle> find(Setup setup) {
        Game<?> game = setup.game();
        if (game.dailyOptions().isEmpty()) {
            return Optional.empty();
        }
        Setup firstDaysSetup = new Puzzle(game, FIRST_DAY).setup();
        if (!firstDaysSetup.withSeed(setup.seed()).equals(setup)) {
            return Optional.empty();
        }
        // A puzzle's seed is a hash, so the date cannot be worked out from the seed. Instead, compare the seed with the
        // seed of every day's puzzle.
        return latestFirst(game).filter(puzzle -> puzzle.seed() == setup.seed()).findFirst();
    }

    /** Returns all of a game's puzzles so far, starting with today's. */
    public Stream<Puzzle> latestFirst(Game<?> game) {
        return Stream.iterate(today(), day -> !day.isBefore(FIRST_DAY), day -> day.minusDays(1))
                .map(day -> new Puzzle(game, day));
    }
}
