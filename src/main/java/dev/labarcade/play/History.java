package dev.labarcade.play;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.Transcript;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is stored of a run, from which everything else can be worked out. */
public record History(String runId, Setup setup, List<Entry> log) {

    /**
     * An entry that no undo has cancelled.
     *
     * @param undone for an undo, the command that it cancelled
     */
    private record Standing(int turn, Entry entry, @Nullable Standing undone) {}

    /** The commands that make the game as it is, without those undone. */
    public List<Command> commands() {
        return standing().stream()
                .filter(standing -> standing.entry().kind() == Entry.Kind.COMMAND)
                .map(standing -> new Command(standing.entry().command()))
                .toList();
    }

    /** Replays the log first, so that a damaged one fails now and not half-way through a download. */
    public Transcript transcript(boolean echo) {
        return new Transcript(replay().setup(), commands(), echo);
    }

    History plus(Entry entry) {
        return new History(
                runId, setup, Stream.concat(log.stream(), Stream.of(entry)).toList());
    }

    /** Plays the log from the start. Only the end is put into words: enough to answer the longest post again. */
    public LiveRun replay() {
        Step opening = setup.start();
        Run<?> run = opening.run();
        List<Standing> entries = standing();
        int untold = entries.size() - Post.MAX_COMMANDS;
        List<Exchange> dialogue = new ArrayList<>(untold > 0 ? List.of() : List.of(Exchange.opening(opening)));
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i).entry();
            Step step = entry.kind() == Entry.Kind.COMMAND ? run.apply(new Command(entry.command())) : null;
            if (i >= untold) {
                tell(entries.get(i), run, step).ifPresent(dialogue::add);
            }
            run = step == null ? run : step.run();
        }
        return new LiveRun(runId, setup, run, log.size(), count(Entry.UNDO), count(Entry.HINT), List.copyOf(dialogue));
    }

    private static Optional<Exchange> tell(Standing standing, Run<?> before, @Nullable Step step) {
        if (step != null) {
            return Optional.of(Exchange.command(
                    standing.turn(), before.prompt(), standing.entry().command(), step));
        }
        Standing undone = standing.undone();
        return undone != null
                ? Optional.of(Exchange.undo(standing.turn(), undone.entry().command(), undone.turn()))
                : before.hint().map(hint -> Exchange.hint(standing.turn(), hint));
    }

    /** An undo cancels the latest command that stands, and with it all that was said since. */
    private List<Standing> standing() {
        List<Standing> standing = new ArrayList<>();
        for (int i = 0; i < log.size(); i++) {
            Standing undone = log.get(i).kind() == Entry.Kind.UNDO ? removeBackToCommand(standing) : null;
            standing.add(new Standing(i + 1, log.get(i), undone));
        }
        return standing;
    }

    private static Standing removeBackToCommand(List<Standing> standing) {
        while (true) {
            Standing last = standing.remove(standing.size() - 1);
            if (last.entry().kind() == Entry.Kind.COMMAND) {
                return last;
            }
        }
    }

    private int count(Entry entry) {
        return Collections.frequency(log, entry);
    }
}
