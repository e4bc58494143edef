package dev.labarcade.study.replay;

import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.StateVariable;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.session.DialogueEntry;
import dev.labarcade.play.web.BoardView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One step of a replay: the screen, and how the step's command changed the game's variables.
 *
 * @param path the URL path of the replay
 * @param last the run's last step
 * @param notice a message that explains why the requested step cannot be shown, or null if that step is shown
 */
public record StepView(
        String path,
        Setup setup,
        Step shown,
        Step last,
        Screen screen,
        boolean showsSecrets,
        @Nullable String notice) {

    /**
     * One row of the table of variables.
     *
     * @param value the variable's value, or null if the value is secret and secrets are hidden
     * @param was the value one step earlier, or null if that value is the same, empty or hidden
     */
    public record Row(
            String name,
            @Nullable String value,
            boolean changed,
            @Nullable String was) {}

    public record Picture(String caption, BoardView board) {}

    /**
     * Replays a run and returns the view of the requested step. The default is the last step.
     *
     * @param play a function that replays the run, passes each step to the given consumer, and returns the last step
     */
    static StepView of(String path, Function<Consumer<Step>, Step> play, Setup setup, ReplayPageParams query) {
        int requested = query.number().orElse(-1);
        List<Step> found = new ArrayList<>();
        Step last = play.apply(step -> {
            if (step.number() == requested) {
                found.add(step);
            }
        });
        Step shown = found.isEmpty() ? last : found.get(0);
        String notice = requested > last.number()
                ? "This run has no step " + requested
                        + " now, so this is its last step. Its player may have taken some back."
                : null;
        return new StepView(path, setup, shown, last, shown.state().screen(), query.showsSecrets(), notice);
    }

    public GameInfo about() {
        return setup.game().about();
    }

    public int step() {
        return shown.number();
    }

    public int steps() {
        return last.number();
    }

    public BoardView board() {
        return BoardView.of(screen.board());
    }

    public DialogueEntry dialogueEntry() {
        return DialogueEntry.of(step(), shown);
    }

    /** Returns the prompt that follows this step, or the outcome if the game has ended. */
    public String prompt() {
        return shown.state().outcome().orElse(shown.state().prompt());
    }

    public List<Row> variables() {
        Step.Input input = shown.input();
        List<StateVariable> before = (input == null ? shown.state() : input.before()).variables();
        return shown.state().variables().stream()
                .map(variable -> row(variable, before))
                .toList();
    }

    private Row row(StateVariable variable, List<StateVariable> before) {
        boolean changed = !before.contains(variable);
        if (variable.secret() && !showsSecrets) {
            return new Row(variable.name(), null, changed, null);
        }
        return new Row(variable.name(), variable.value(), changed, changed ? valueOf(variable.name(), before) : null);
    }

    private static @Nullable String valueOf(String name, List<StateVariable> variables) {
        for (StateVariable variable : variables) {
            if (variable.name().equals(name) && !variable.value().isEmpty()) {
                return variable.value();
            }
        }
        return null;
    }

    public List<Picture> pictures() {
        return shown.snapshots().stream()
                .map(snapshot -> new Picture(
                        snapshot.caption(), BoardView.of(snapshot.picture().get())))
                .toList();
    }

    public boolean hasSecrets() {
        return shown.state().variables().stream().anyMatch(StateVariable::secret)
                || shown.draws().stream().anyMatch(DiceDraw::secret);
    }

    public boolean canPlayOn() {
        return !shown.state().isOver();
    }

    /** Returns the URL path of the given step of this replay. A step number that is out of range is clamped. */
    public String pathTo(int step) {
        return pathTo(Math.max(0, Math.min(steps(), step)), showsSecrets);
    }

    public String pathThatTogglesSecrets() {
        return pathTo(step(), !showsSecrets);
    }

    private String pathTo(int step, boolean secrets) {
        return path + (path.contains("?") ? "&" : "?") + "step=" + step + (secrets ? "&secrets=on" : "");
    }

    public String assignmentPath() {
        return PlayPaths.assignment(setup);
    }

    public String playPath() {
        return PlayPaths.again(playedSetup());
    }

    /** Returns the setup, including any options that the player chose by answering a prompt during the game. */
    Setup playedSetup() {
        return setup.asPlayed(last.state());
    }
}
