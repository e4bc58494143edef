package dev.labarcade.play;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A run as the HTTP session holds it: the game's state, the counts of its head, and the latest dialogue. Its size does
 * not grow with its length.
 *
 * @param turn the number of entries in its log
 */
public record LiveRun(String id, Setup setup, Run<?> run, int turn, int undos, int hints, List<Exchange> dialogue) {

    /** Commands that are undone, and hints, stay in the log. This bounds what a replay has to read. */
    static final int MAX_ENTRIES = 50_000;

    private static final int EXCHANGES_KEPT = 12;

    public static LiveRun opening(String id, Setup setup) {
        Step step = setup.start();
        return new LiveRun(id, setup, step.run(), 0, 0, 0, List.of(Exchange.opening(step)));
    }

    /** The commands that stand. */
    int commands() {
        return Entry.commandsStanding(turn, undos, hints);
    }

    public LiveRun after(Command command) {
        if (commands() >= Run.MAX_COMMANDS) {
            throw new BadInput(
                    "A run has at most 10,000 commands, and this would pass that. Undo, or start a new game.");
        }
        Step step = run.apply(command);
        return next(step.run(), hints, Exchange.command(turn + 1, run.prompt(), command.text(), step));
    }

    LiveRun after(Hint hint) {
        return next(run, hints + 1, Exchange.hint(turn + 1, hint));
    }

    private LiveRun next(Run<?> next, int hintCount, Exchange exchange) {
        if (turn >= MAX_ENTRIES) {
            throw new BadInput(
                    "This run has 50,000 commands, undos and hints together, and takes only undo now. Start a new game.");
        }
        List<Exchange> longer = new ArrayList<>(dialogue);
        longer.add(exchange);
        return new LiveRun(id, setup, next, turn + 1, undos, hintCount, Collections.unmodifiableList(longer));
    }

    /** The same run with only as much dialogue as a page opens with. */
    public LiveRun withRecentDialogue() {
        List<Exchange> recent = dialogue.subList(Math.max(0, dialogue.size() - EXCHANGES_KEPT), dialogue.size());
        return new LiveRun(id, setup, run, turn, undos, hints, List.copyOf(recent));
    }
}
