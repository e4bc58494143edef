package dev.labarcade.classroom.activity;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.Seeds;
import dev.labarcade.play.log.Head;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The game that an activity asks for.
 *
 * @param seedEach whether each student gets a seed of their own, which then follows from the setup's
 * @param oldWordings the ids of those that it had before, in which work still counts
 */
public record Exercise(Setup setup, boolean seedEach, boolean isWritten, Set<String> oldWordings) {

    /** The same for a student every time, on every device. */
    public Setup setupFor(String playerId) {
        return seedEach ? setup.withSeed(Seeds.from(setup.seed() + " " + playerId)) : setup;
    }

    /** Whether a student's run is of this game. An option that it leaves to a prompt may have any value. */
    public boolean includes(Head run) {
        if (isWritten || !run.game().equals(setup.gameId()) || !hasHad(run.wording())) {
            return false;
        }
        Options played = Options.fromQuery(setup.game(), run.options());
        boolean hasItsOptions = setup.game().options().stream()
                .allMatch(option -> setup.options().get(option).isEmpty()
                        || setup.options().get(option).equals(played.get(option)));
        // Where the seed does nothing, the menu opens this very game too.
        return hasItsOptions
                && (!setup.usesSeed() || run.seed() == setupFor(run.playerId()).seed());
    }

    /** Whether a program that was checked for these is the one to write. */
    public boolean asksFor(String gameId, Options options, String wording) {
        return isWritten && gameId.equals(setup.gameId()) && options.equals(setup.options()) && hasHad(wording);
    }

    private boolean hasHad(String wording) {
        return wording.equals(setup.wording().id()) || oldWordings.contains(wording);
    }

    /** Whether the two differ at most in their words, so that a result on one is a result on the other. */
    public boolean isSameGameAs(Exercise other) {
        boolean hasSameSeeds =
                isWritten || !setup.usesSeed() || (setup.seed() == other.setup.seed() && seedEach == other.seedEach);
        return setup.game().equals(other.setup.game())
                && setup.options().equals(other.setup.options())
                && isWritten == other.isWritten
                && hasSameSeeds;
    }

    Exercise after(Exercise old) {
        Set<String> earlier = new TreeSet<>(old.oldWordings);
        earlier.add(old.setup.wording().id());
        return new Exercise(setup, seedEach, isWritten, earlier);
    }

    /** Names the game with any options that are not the usual ones, as in "Write Birds in a Tree, stage 3". */
    public String name(Coursework coursework) {
        String options =
                isWritten ? setup.inWordsBeside(coursework.setup(Map.of()).options()) : setup.inWords();
        return (isWritten ? "Write " : "Play ")
                + setup.game().about().title()
                + (options.isEmpty() ? "" : ", " + options);
    }

    /** All of it in one line, for the teacher. */
    public String details(Games games) {
        String seeds = seedEach ? "a seed each" : "seed " + setup.seed();
        return Stream.of(
                        name(games.courseworkOf(setup.gameId())),
                        isWritten || !setup.usesSeed() ? "" : seeds,
                        setup.wording().id().isEmpty() ? "" : "your own wording")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
