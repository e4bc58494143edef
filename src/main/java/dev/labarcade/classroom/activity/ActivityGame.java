package dev.labarcade.classroom.activity;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.RandomSeeds;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.Requirements;
import dev.labarcade.study.assignment.StarterLanguage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The game that an activity asks students to play or to write.
 *
 * @param seedEach whether each student gets their own seed, which is derived from the setup's seed
 * @param isWritten whether students write the game as a program, rather than play it
 * @param oldWordings the ids of the wordings (versions of the game's messages) that the activity used before it was
 *     edited. Work that was done with those wordings still counts.
 */
public record ActivityGame(
        Setup setup, boolean seedEach, boolean isWritten, Requirements requirements, Set<String> oldWordings) {

    /**
     * Returns the seed, options and wording that a student must play with. They are the same on every visit and device.
     */
    public Setup setupFor(String playerId) {
        return seedEach ? setup.withSeed(RandomSeeds.from(setup.seed() + " " + playerId)) : setup;
    }

    public ProgrammingTask task(Courseworks courseworks) {
        return new ProgrammingTask(courseworks.of(setup.gameId()), setup, requirements);
    }

    /**
     * Returns whether a game that a student played counts for this activity. Its game, options, seed and wording must
     * all be the ones that the activity asks for.
     */
    public boolean includes(StoredRun run) {
        return run.game().equals(setup.gameId())
                && includes(run.playerId(), run.seed(), Options.fromQuery(setup.game(), run.options()), run.wording());
    }

    /** Returns whether this student would get credit for the activity by playing a game with the given setup. */
    public boolean includes(String playerId, Setup played) {
        if (!played.game().equals(setup.game())) {
            return false;
        }
        return includes(
                playerId, played.seed(), played.options(), played.wording().id());
    }

    private boolean includes(String playerId, int seed, Options played, String wording) {
        if (isWritten || !acceptsWording(wording)) {
            return false;
        }
        for (Option option : setup.game().options()) {
            // An empty value means that the student may choose this option, so any choice counts for the activity.
            String required = setup.options().get(option);
            if (!required.isEmpty() && !required.equals(played.get(option))) {
                return false;
            }
        }
        // Compare the seeds only if the seed affects the game. Otherwise a student who starts the same game from the
        // menu could get no credit, just because the menu picked another seed.
        return !setup.usesSeed() || seed == setupFor(playerId).seed();
    }

    /**
     * Returns whether this activity asks students to write the given game, with the given options and messages.
     *
     * @param wording identifies a version of the game's messages, which teachers can reword
     */
    public boolean asksFor(String gameId, Options options, String wording) {
        boolean isSameGame = gameId.equals(setup.gameId()) && options.equals(setup.options());
        return isWritten && isSameGame && acceptsWording(wording);
    }

    /** Returns whether this activity asks students to write the version of the game that {@code other} describes. */
    public boolean asksForProgramThatPlays(Setup other, Coursework coursework) {
        // Some game options, called switches, do not change which program the student must write. For example, one
        // program must handle both cat=on and cat=off. To ignore switches in the comparison, copy this activity's
        // switch values into "other".
        Map<String, String> switches = new HashMap<>();
        for (Option option : coursework.checks().switches()) {
            switches.put(option.name(), setup.options().get(option));
        }
        return asksFor(
                other.gameId(), other.with(switches).options(), other.wording().id());
    }

    private boolean acceptsWording(String wording) {
        return wording.equals(setup.wording().id()) || oldWordings.contains(wording);
    }

    /**
     * Returns whether completing this activity is enough to complete {@code other} too. For example, an activity to
     * write a game in C covers an activity to write the same game in any language. Differences in the text of the
     * game's messages are ignored.
     */
    public boolean covers(ActivityGame other) {
        boolean isSameGame =
                setup.game().equals(other.setup.game()) && setup.options().equals(other.setup.options());
        if (!isSameGame || isWritten != other.isWritten || !requirements.covers(other.requirements)) {
            return false;
        }
        if (isWritten || !setup.usesSeed()) {
            return true;
        }
        return setup.seed() == other.setup.seed() && seedEach == other.seedEach;
    }

    ActivityGame withWordingsOf(ActivityGame old) {
        Set<String> earlier = new TreeSet<>(old.oldWordings);
        earlier.add(old.setup.wording().id());
        return new ActivityGame(setup, seedEach, isWritten, requirements, earlier);
    }

    /**
     * Returns a default title for the activity, such as "Write Birds in a Tree, stage 3, in C". Options are mentioned
     * only if they differ from their defaults.
     */
    public String name(Coursework coursework) {
        Options usual = isWritten ? coursework.setup(Map.of()).options() : Options.parse(setup.game(), Map.of());
        StarterLanguage language = requirements.language();
        return (isWritten ? "Write " : "Play ")
                + nameOf(setup, usual)
                + (language == null ? "" : ", in " + language.language());
    }

    /** Returns the game's title, followed by the options that differ from {@code usual}. */
    public static String nameOf(Setup setup, Options usual) {
        String options = setup.inWordsBeside(usual);
        return setup.game().about().title() + (options.isEmpty() ? "" : ", " + options);
    }

    /** Describes the game, its options, its seed and its requirements in one line for the teacher. */
    public String details(Courseworks courseworks) {
        List<String> parts = conditions();
        parts.add(0, name(courseworks.of(setup.gameId())));
        return String.join(", ", parts);
    }

    /** Returns short phrases to show after the activity's title, such as "seed 42" or "meeting the standards". */
    List<String> conditions() {
        List<String> parts = new ArrayList<>();
        if (!isWritten && setup.usesSeed()) {
            parts.add(seedEach ? "a seed each" : "seed " + setup.seed());
        }
        if (!requirements.skipped().isEmpty()) {
            parts.add("without " + String.join(" or ", requirements.skipped()));
        }
        if (requirements.needsStandards()) {
            parts.add("meeting the standards");
        }
        if (!setup.wording().id().isEmpty()) {
            parts.add("your own wording");
        }
        return parts;
    }
}
