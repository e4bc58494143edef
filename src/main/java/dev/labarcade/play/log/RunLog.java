package dev.labarcade.play.log;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.play.session.DialogueEntry;
import dev.labarcade.play.session.SessionRun;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is stored of a run. This is the one place that knows what an undo means. */
public final class RunLog {

    /**
     * An entry that no undo has cancelled.
     *
     * @param step the number of the step that the run is at after it
     * @param undone for an undo, the command that it cancelled
     */
    private record ActiveEntry(
            int turn, LogEntry entry, int step, @Nullable ActiveEntry undone) {}

    public static final int MAX_IN_A_POST = 50;

    private final List<LogEntry> entries;
    private final List<ActiveEntry> standing = new ArrayList<>();
    private final Run run;

    /** An undo cancels the latest command that stands, and with it all that was said since. */
    RunLog(Setup setup, List<LogEntry> entries) {
        List<Command> commands = new ArrayList<>();
        for (int turn = 1; turn <= entries.size(); turn++) {
            LogEntry entry = entries.get(turn - 1);
            ActiveEntry undone = null;
            if (entry.kind() == LogEntry.Kind.COMMAND) {
                commands.add(new Command(entry.command()));
            } else if (entry.kind() == LogEntry.Kind.UNDO) {
                if (commands.isEmpty()) {
                    throw new DamagedLogException(setup.gameId(), "An undo has nothing to take back.");
                }
                commands.remove(commands.size() - 1);
                undone = removeBackToCommand();
            }
            standing.add(new ActiveEntry(turn, entry, commands.size(), undone));
        }
        this.entries = entries;
        this.run = new Run(setup, List.copyOf(commands));
    }

    private ActiveEntry removeBackToCommand() {
        ActiveEntry last;
        do {
            last = standing.remove(standing.size() - 1);
        } while (last.entry().kind() != LogEntry.Kind.COMMAND);
        return last;
    }

    /** The log of a run that had neither undo nor hint. */
    static RunLog of(Run run) {
        return new RunLog(run.setup(), run.commands().stream().map(LogEntry::of).toList());
    }

    public List<LogEntry> entries() {
        return entries;
    }

    public RunLog plus(LogEntry entry) {
        return new RunLog(
                run.setup(), Stream.concat(entries.stream(), Stream.of(entry)).toList());
    }

    /** Returns the log as it stood just before one of its undos, counted from 1, or all of it if there is no such undo. */
    public RunLog beforeUndo(int number) {
        int undos = 0;
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).equals(LogEntry.UNDO) && ++undos == number) {
                return new RunLog(run.setup(), entries.subList(0, i));
            }
        }
        return this;
    }

    /** Returns the log as it stood when the goal was first reached or the game first ended, or else all of it. */
    public RunLog untilFirstFinish() {
        Deque<Step> steps = new ArrayDeque<>(List.of(run.setup().start()));
        int turn = 0;
        while (turn < entries.size() && !steps.getLast().state().isFinished()) {
            LogEntry entry = entries.get(turn++);
            if (entry.kind() == LogEntry.Kind.COMMAND) {
                steps.addLast(steps.getLast().then(new Command(entry.command())));
            } else if (entry.kind() == LogEntry.Kind.UNDO) {
                steps.removeLast();
            }
        }
        return new RunLog(run.setup(), entries.subList(0, turn));
    }

    /** The run of the commands that stand. */
    public Run run() {
        return run;
    }

    /** Plays the run to its last command, which a sound log reaches. */
    public Step play(Consumer<Step> eachStep) {
        Step last = run.play(eachStep);
        if (last.number() < run.commands().size()) {
            throw new DamagedLogException(run.setup().gameId(), "It has commands after the end of the game.");
        }
        return last;
    }

    /** The run for a session. Only its end is put into words: enough to answer the longest post again. */
    public SessionRun restore(String id) {
        List<ActiveEntry> told = standing.subList(Math.max(0, standing.size() - MAX_IN_A_POST), standing.size());
        boolean fromTheOpening = told.size() == standing.size();
        int firstStep = fromTheOpening ? 0 : told.get(0).step();
        List<Step> steps = new ArrayList<>();
        Step last = play(step -> {
            if (step.number() >= firstStep) {
                steps.add(step);
            }
        });
        List<DialogueEntry> dialogue =
                new ArrayList<>(fromTheOpening ? List.of(DialogueEntry.of(0, steps.get(0))) : List.of());
        told.forEach(entry -> tell(entry, steps.get(entry.step() - firstStep)).ifPresent(dialogue::add));
        return new SessionRun(
                id,
                run.setup(),
                last.state(),
                last.number(),
                entries.size(),
                Collections.frequency(entries, LogEntry.UNDO),
                Collections.frequency(entries, LogEntry.HINT),
                List.copyOf(dialogue));
    }

    private static Optional<DialogueEntry> tell(ActiveEntry told, Step step) {
        ActiveEntry undone = told.undone();
        if (undone != null) {
            return Optional.of(DialogueEntry.undo(told.turn(), undone.entry().command(), undone.turn()));
        }
        return told.entry().equals(LogEntry.HINT)
                ? step.state().hint().map(hint -> DialogueEntry.hint(told.turn(), hint))
                : Optional.of(DialogueEntry.of(told.turn(), step));
    }
}
