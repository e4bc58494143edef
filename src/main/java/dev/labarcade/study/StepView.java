package dev.labarcade.study;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Draw;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.Variable;
import dev.labarcade.play.BoardView;
import dev.labarcade.play.Exchange;
import dev.labarcade.play.History;
import dev.labarcade.play.PlayPaths;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run after some of its commands: the screen, and what the last of those commands did to the program. */
public final class StepView {

    private final String runId;
    private final Setup setup;
    private final Setup asPlayed;
    private final int step;
    private final int steps;
    private final boolean showsSecrets;
    private final Step now;
    private final Screen screen;
    private final List<Variable> before;
    private final Exchange exchange;

    /** @param step how many of the commands to play */
    StepView(History history, int step, boolean showsSecrets) {
        List<Command> commands = history.commands();
        this.runId = history.runId();
        this.setup = history.setup();
        this.step = step;
        this.steps = commands.size();
        this.showsSecrets = showsSecrets;

        Step reached = setup.start();
        Run<?> previous = reached.run();
        for (Command command : commands.subList(0, step)) {
            previous = reached.run();
            reached = previous.apply(command);
        }
        this.now = reached;
        this.asPlayed = setup.asPlayed(history.replay().run());
        this.screen = reached.run().screen();
        this.before = previous.variables();
        this.exchange = step == 0
                ? Exchange.opening(reached)
                : Exchange.command(
                        step, previous.prompt(), commands.get(step - 1).text(), reached);
    }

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

    public About about() {
        return setup.game().about();
    }

    public Setup setup() {
        return setup;
    }

    public String runId() {
        return runId;
    }

    public int step() {
        return step;
    }

    public int steps() {
        return steps;
    }

    public BoardView board() {
        return BoardView.of(screen.board());
    }

    public String description() {
        return screen.description();
    }

    public Exchange exchange() {
        return exchange;
    }

    /** What comes next: the prompt, or how the game ended. */
    public String prompt() {
        return now.run().outcome().orElse(now.run().prompt());
    }

    public List<Row> variables() {
        return now.run().variables().stream().map(this::row).toList();
    }

    private Row row(Variable variable) {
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

    public List<Draw> draws() {
        return now.draws();
    }

    public List<Picture> pictures() {
        return now.notes().stream()
                .map(note ->
                        new Picture(note.caption(), BoardView.of(note.picture().get())))
                .toList();
    }

    public boolean showsSecrets() {
        return showsSecrets;
    }

    public boolean hasSecrets() {
        return now.run().variables().stream().anyMatch(Variable::secret)
                || draws().stream().anyMatch(Draw::secret);
    }

    /** The address of another step, kept within the run. */
    public String pathTo(int other) {
        return path(Math.max(0, Math.min(steps, other)), showsSecrets);
    }

    public String pathThatTogglesSecrets() {
        return path(step, !showsSecrets);
    }

    private String path(int at, boolean secrets) {
        return "/runs/" + runId + "?step=" + at + (secrets ? "&secrets=on" : "");
    }

    public String playPath() {
        return PlayPaths.again(asPlayed);
    }

    public boolean canPlayOn() {
        return !now.run().isOver();
    }
}
