package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.run.PlayPaths;
import dev.labarcade.play.run.SessionRun;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the play page that few moves change: its buttons, its end screen and its links.
 *
 * @param setup with what the player has chosen at a prompt, so that it gives a friend the same game
 */
public record Controls(
        List<Screen.Button> buttons,
        boolean offersHint,
        @Nullable Ending ending,
        Setup setup,
        SiteAddress site) {

    /**
     * The end screen.
     *
     * @param help the undos and hints used, if any
     */
    public record Ending(
            String outcome, @Nullable String par, @Nullable String help, String anotherPath) {}

    static Controls of(SessionRun run, Screen screen, SiteAddress site) {
        State<?> state = run.state();
        return new Controls(
                state.isOver() ? List.of() : screen.buttons(),
                state.hint().isPresent(),
                state.outcome().map(outcome -> ending(outcome, run)).orElse(null),
                run.setup().asPlayed(state),
                site);
    }

    private static Ending ending(String outcome, SessionRun run) {
        String help = run.undos() + run.hints() == 0
                ? null
                : Text.count(run.undos(), "undo", "undos") + " and " + Text.count(run.hints(), "hint", "hints");
        return new Ending(
                outcome,
                run.state()
                        .par()
                        .flatMap(par -> run.setup().game().unit().map(unit -> unit.count(par)))
                        .orElse(null),
                help,
                PlayPaths.another(run.setup()));
    }

    /** Buttons change only with the question, as the end screen does. */
    static boolean areTheSame(SessionRun before, SessionRun after) {
        State<?> one = before.state();
        State<?> other = after.state();
        return one.question().equals(other.question())
                && one.hint().isPresent() == other.hint().isPresent()
                && one.chosen().equals(other.chosen());
    }

    public String againPath() {
        return PlayPaths.again(setup);
    }

    public String assignmentPath() {
        return PlayPaths.assignment(setup, List.of());
    }

    public String challengePath() {
        return PlayPaths.of(setup);
    }
}
