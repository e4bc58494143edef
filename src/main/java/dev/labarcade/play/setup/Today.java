package dev.labarcade.play.setup;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.Seeds;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The puzzles of the day, which change at midnight in UTC. A day's seed follows from its date, so nothing is stored. */
@Component
public class Today {

    /** How long after its day a puzzle is still known for what it is. */
    private static final int DAYS_KNOWN = 31;

    private final Clock clock;

    Today(Clock clock) {
        this.clock = clock;
    }

    public LocalDate date() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    /** Empty for a game that makes none. */
    public static Optional<Setup> puzzle(Game<?> game, LocalDate day) {
        return game.dailyOptions()
                .map(options ->
                        Setup.parse(game, options, () -> Seeds.from(game.about().id() + " " + day)));
    }

    /** The recent day whose puzzle this is, if any. */
    public Optional<LocalDate> dayOf(Setup setup) {
        if (puzzle(setup.game(), date())
                .filter(todays -> todays.options().equals(setup.options()))
                .isEmpty()) {
            return Optional.empty();
        }
        return Stream.iterate(date(), day -> day.minusDays(1))
                .limit(DAYS_KNOWN)
                .filter(day -> puzzle(setup.game(), day).equals(Optional.of(setup)))
                .findFirst();
    }
}
