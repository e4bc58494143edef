package dev.labarcade.classroom.teacher;

import dev.labarcade.check.judge.WordingCheck;
import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.play.Seeds;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.setup.Wordings;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * The form that makes one game the activity, as it is filled in.
 *
 * @param wording the text of a teacher's own; empty for the game's
 * @param isSet whether that game is the activity now
 */
public record ActivityForm(
        SetupForm setup, boolean seedEach, boolean isWritten, String instructions, String wording, boolean isSet) {

    static final int MAX_INSTRUCTIONS = 1_000;

    /** The activity's own form has its seed, so that changing an option changes nothing else. */
    static ActivityForm of(Game<?> game, Optional<Activity> activity) {
        return activity.filter(set -> set.setup().game().equals(game))
                .map(set -> new ActivityForm(
                        SetupForm.of(set.setup()),
                        set.seedEach(),
                        set.isWritten(),
                        set.instructions(),
                        set.setup().wording().id().isEmpty()
                                ? ""
                                : WordingFile.write(set.setup().wording()),
                        true))
                .orElseGet(() ->
                        new ActivityForm(new SetupForm(game, Map.of(), game.wording()), false, false, "", "", false));
    }

    /** The same with its wording read. */
    ActivityForm checked(Coursework coursework) {
        Optional<String> error = setup.firstError();
        if (error.isPresent()) {
            throw new BadInput(error.get());
        }
        if (Text.length(instructions) > MAX_INSTRUCTIONS
                || instructions.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t')) {
            throw new BadInput("The instructions must be plain text, of at most 1,000 characters.");
        }
        Wording own = wording.isBlank()
                ? setup.wording()
                : Wordings.withId(setup.game(), WordingCheck.read(coursework, wording));
        return new ActivityForm(
                new SetupForm(setup.game(), setup.typed(), own), seedEach, isWritten, instructions, wording, isSet);
    }

    /** A game that takes no command can only be written. */
    Activity activity(Coursework coursework, Instant now) {
        Setup played = setup.setup(Seeds::random);
        return isWritten || played.start().state().isOver()
                ? new Activity(setup.taskOf(coursework).withSeed(played.seed()), seedEach, true, instructions, now)
                : new Activity(played, seedEach, false, instructions, now);
    }
}
