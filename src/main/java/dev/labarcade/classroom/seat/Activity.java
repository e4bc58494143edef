package dev.labarcade.classroom.seat;

import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.Seeds;
import dev.labarcade.play.log.Head;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The game that a class is to play or to write now.
 *
 * @param seedEach whether each student gets a seed of their own, which then follows from the setup's
 * @param instructions the teacher's own few lines; may be empty
 * @param setAt when the class was given this setup
 */
public record Activity(Setup setup, boolean seedEach, boolean isWritten, String instructions, Instant setAt) {

    /** The same for a student every time, on every device. */
    Setup setupFor(String playerId) {
        return seedEach ? setup.withSeed(Seeds.from(setup.seed() + " " + playerId)) : setup;
    }

    /** Whether a student's run is of this activity. An option that it leaves to a prompt may have any value. */
    public boolean includes(Head run) {
        if (!run.game().equals(setup.gameId())
                || !run.wording().equals(setup.wording().id())) {
            return false;
        }
        Options played = Options.fromQuery(setup.game(), run.options());
        boolean isSameGame = setup.game().options().stream()
                .allMatch(option -> setup.options().get(option).isEmpty()
                        || setup.options().get(option).equals(played.get(option)));
        // Where the seed does nothing, the menu opens this very game too.
        boolean isSamePuzzle = run.seed() == setupFor(run.playerId()).seed()
                || (!setup.usesSeed() && !run.lastActivity().isBefore(setAt));
        return isSameGame && isSamePuzzle;
    }

    /** Names what is to be written, so that a report on something else is not taken for it. */
    public String task() {
        return setup.gameId() + setup.andTheRest();
    }

    public String verb() {
        return isWritten ? "Write" : "Play";
    }

    public String title() {
        return setup.game().about().title();
    }

    /** Its seed and options in a few words. */
    public String details() {
        String seeds = seedEach ? "a seed each" : "seed " + setup.seed();
        String seed = setup.usesSeed() ? seeds : "the same for all";
        return Stream.of(
                        isWritten ? "to be written" : seed,
                        setup.options().query().replace("&", ", "),
                        setup.wording().id().isEmpty() ? "" : "own wording")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
