package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.engine.Game;
import dev.labarcade.system.web.SetupForm;
import java.util.Map;
import java.util.Optional;

/**
 * The form that makes one game the activity.
 *
 * @param isSet whether that game is the activity now
 */
public record ActivityForm(SetupForm setup, boolean seedEach, boolean isSet) {

    /** The activity's own form has its seed, so that changing an option changes nothing else. */
    static ActivityForm of(Game<?> game, Optional<Activity> activity) {
        return activity.filter(set -> set.setup().game().equals(game))
                .map(set -> new ActivityForm(SetupForm.of(set.setup()), set.seedEach(), true))
                .orElseGet(() -> new ActivityForm(new SetupForm(game, Map.of()), false, false));
    }

    /** The same form with what was typed, if that was for this game. */
    ActivityForm with(SetupForm typed, boolean each) {
        return typed.game().equals(setup.game()) ? new ActivityForm(typed, each, isSet) : this;
    }
}
