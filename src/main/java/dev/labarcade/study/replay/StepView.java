package dev.labarcade.study.replay;

import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.Variable;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.session.DialogueEntry;
import dev.labarcade.play.web.BoardView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One step of a replay: the screen, and what its command did to the program.
 *
 * @param path the replay's address
 * @param last the run's last step
 * @param notice why this is not the step that was asked for, if it is not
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
     * One variable.
     *
     * @param value absent for a secret that has not been asked for
     * @param was its value one step earlier, if it is shown and has changed
     */
    public record Row(
            String name,
            @Nullable String value,
            boolean changed,
            @Nullable String was) {}

    public record Picture(String caption, BoardView board) {}

    /** @param play plays the run, as {@link Run#play} does */
    static StepView of(String path, Function<Consumer<Step>, Step> play, Setup setup, StepQuery query) {
        int asked = query.number().orElse(-1);
        List<Step> found = new ArrayList<>();
        Step last = play.apply(step -> {
            if (step.number() == asked) {
                found.add(step);
            }
        });
        Step shown = found.isEmpty() ? last : found.get(0);
        String notice = asked > last.number()
                ? "This run has no step " + asked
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

    public DialogueEntry exchange() {
        return DialogueEntry.of(step(), shown);
    }

    /** What comes next: the prompt, or how the game ended. */
    public String prompt() {
        return shown.state().outcome().orElse(shown.state().prompt());
    }

    public List<Row> variables() {
        Step.Input input = shown.input();
        List<Variable> before = (input == null ? shown.state() : input.before()).variables();
        return shown.state().variables().stream()
                .map(variable -> row(variable, before))
                .toList();
    }

    private Row row(Variable variable, List<Variable> before) {
        boolean changed = !before.contains(variable);
        if (variable.secret() && !showsSecrets) {
            return new Row(variable.name(), null, changed, null);
        }
        Optional<String> was = before.stream()
                .filter(old -> changed
                        && old.name().equals(variable.name())
                        && !old.value().isEmpty())
                .map(Variable::value)
                .findFirst();
        return new Row(variable.name(), variable.value(), changed, was.orElse(null));
    }

    public List<Picture> pictures() {
        return shown.snapshots().stream()
                .map(snapshot -> new Picture(
                        snapshot.caption(), BoardView.of(snapshot.picture().get())))
                .toList();
    }

    public boolean hasSecrets() {
        return shown.state().variables().stream().anyMatch(Variable::secret)
                || shown.draws().stream().anyMatch(DiceDraw::secret);
    }

    public boolean canPlayOn() {
        return !shown.state().isOver();
    }

    /** The address of another step, kept within the run. */
    public String pathTo(int other) {
        return pathTo(Math.max(0, Math.min(steps(), other)), showsSecrets);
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

/** Returns the setup with the options that the player chose at a prompt. */
Setup playedSetup() {
return setup.asPlayed(last.state());
}
}
