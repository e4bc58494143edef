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

/**
 * A run's setup and its log of commands, undos and hints. This class works out which commands have been undone, and
 * replays the remaining commands.
 */
public final class RunLog {

    /**
     * A log entry that no later undo has cancelled. For example, in the log "north, east, undo", the undo cancels
     * "east". The active entries are "north" and the undo itself.
     *
     * @param step the number of commands up to this point in the log, not counting cancelled commands
     * @param undone for an undo, the command that it took back; null for a command or a hint
     */
    private record ActiveEntry(
            int turn, LogEntry entry, int step, @Nullable ActiveEntry undone) {}

    /** The most commands that one POST request may contain. The script unsent.js has the same limit. */
    public static final int MAX_COMMANDS_PER_POST = 50;

    private final List<LogEntry> entries;
    private final List<ActiveEntry> activeEntries = new ArrayList<>();
    private final Run run;

    /**
     * Creates the log and applies its undos. Each undo cancels the latest command that is not yet cancelled. It also
     * cancels any entries, such as hints, between that command and the undo.
     */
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
                undone = removeThroughLastCommand();
            }
            activeEntries.add(new ActiveEntry(turn, entry, commands.size(), undone));
        }
        this.entries = entries;
        this.run = new Run(setup, List.copyOf(commands));
    }

    private ActiveEntry removeThroughLastCommand() {
        ActiveEntry last;
        do {
            last = activeEntries.remove(activeEntries.size() - 1);
        } while (last.entry().kind() != LogEntry.Kind.COMMAND);
        return last;
    }

    /** Returns a log that has the commands of the run, and no undos or hints. */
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

    /**
     * Returns the part of this log before the given undo. Undos are numbered from 1. Returns the whole log if there is
     * no undo with that number.
     */
    public RunLog beforeUndo(int number) {
        int undos = 0;
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).equals(LogEntry.UNDO)) {
                undos++;
                if (undos == number) {
                    return new RunLog(run.setup(), entries.subList(0, i));
                }
            }
        }
        return this;
    }

    /**
     * Returns the part of this log up to the command that first reached the goal or ended the game. Returns the whole
     * log if the game was never finished.
     */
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

    /** Returns the run that consists of the commands that have not been undone. */
    public Run run() {
        return run;
    }

    /**
     * Replays the run, passes each step to {@code eachStep}, and returns the last step.
     *
     * @throws DamagedLogException if the game ends before the last command
     */
    public Step play(Consumer<Step> eachStep) {
        Step last = run.play(eachStep);
        if (last.number() < run.commands().size()) {
            throw new DamagedLogException(run.setup().gameId(), "It has commands after the end of the game.");
        }
        return last;
    }

    /** Replays the log to rebuild the current state of the game and its most recent output. */
    public SessionRun restore(String id) {
        // One request from the browser can carry many commands. If the response is lost, the browser resends the
        // request and needs the same output again. So keep enough recent output for the largest possible request.
        int skipped = Math.max(0, activeEntries.size() - MAX_COMMANDS_PER_POST);
        List<ActiveEntry> recent = activeEntries.subList(skipped, activeEntries.size());
        int firstStep = skipped == 0 ? 0 : recent.get(0).step();
        List<Step> steps = new ArrayList<>();
        Step last = play(step -> {
            if (step.number() >= firstStep) {
                steps.add(step);
            }
        });
        List<DialogueEntry> dialogue = new ArrayList<>();
        if (skipped == 0) {
            dialogue.add(DialogueEntry.of(0, steps.get(0)));
        }
        for (ActiveEntry active : recent) {
            toDialogueEntry(active, steps.get(active.step() - firstStep)).ifPresent(dialogue::add);
        }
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

    private static Optional<DialogueEntry> toDialogueEntry(ActiveEntry active, Step step) {
        ActiveEntry undone = active.undone();
        if (undone != null) {
            return Optional.of(DialogueEntry.undo(active.turn(), undone.entry().command(), undone.turn()));
        }
        if (active.entry().equals(LogEntry.HINT)) {
            return step.state().hint().map(hint -> DialogueEntry.hint(active.turn(), hint));
        }
        return Optional.of(DialogueEntry.of(active.turn(), step));
    }
}
