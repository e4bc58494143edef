package dev.labarcade.play;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.system.web.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a post to a play page asks for, checked in full before anything is done.
 *
 * @param runId empty for the player's current run
 * @param turn how many entries the page has seen; empty for whichever turn the run is at
 * @param question what the page was asking when the commands were given; empty if they answer whatever is asked
 * @param entries commands, without the blank ones; or one undo; or one hint
 */
record Post(Optional<String> runId, Optional<Integer> turn, Optional<String> question, List<Entry> entries) {

    static final int MAX_COMMANDS = 50;

    static Post parse(Fields fields) {
        Optional<String> runId = fields.one("run");
        Optional<Integer> turn = fields.number("turn", Integer.MAX_VALUE);
        if (turn.isPresent() && runId.isEmpty()) {
            throw new BadInput("turn needs a run to go with it. Send both fields, or neither.");
        }
        return new Post(runId, turn, fields.one("question"), entries(fields));
    }

    private static List<Entry> entries(Fields fields) {
        List<Entry> entries = new ArrayList<>();
        fields.all("command").forEach(line -> Command.parse(line).map(Entry::of).ifPresent(entries::add));
        if (entries.size() > MAX_COMMANDS) {
            throw new BadInput(
                    "A post has at most " + MAX_COMMANDS + " commands, and this one has " + entries.size() + ".");
        }
        long asked = Stream.of(!entries.isEmpty(), fields.has("undo"), fields.has("hint"))
                .filter(given -> given)
                .count();
        if (asked > 1 || (asked == 0 && !fields.has("command"))) {
            throw new BadInput("A post has exactly one of the fields command, undo and hint.");
        }
        if (fields.has("undo")) {
            return List.of(Entry.UNDO);
        }
        return fields.has("hint") ? List.of(Entry.HINT) : List.copyOf(entries);
    }

    boolean isUndo() {
        return entries.contains(Entry.UNDO);
    }

    /** The run after these commands or this hint. Commands that come too late are dropped. */
    LiveRun applyTo(LiveRun before) {
        if (entries.contains(Entry.HINT)) {
            return before.run().hint().map(before::after).orElse(before);
        }
        LiveRun run = before;
        for (int i = 0; i < entries.size() && isAskedFor(run.run()); i++) {
            run = run.after(new Command(entries.get(i).command()));
        }
        return run;
    }

    /** False once the game has ended, or has gone on to a question that the player had not seen. */
    private boolean isAskedFor(Run<?> run) {
        return !run.isOver() && question.map(run.question()::equals).orElse(true);
    }

    /** Whether this post is what made the log's end, from the turn that it names. */
    boolean isRetryOf(List<Entry> log, Run<?> now) {
        int seen = turn.orElse(log.size());
        if (seen >= log.size()) {
            return false;
        }
        List<Entry> unseen = log.subList(seen, log.size());
        return unseen.equals(isAskedFor(now) ? entries : entries.subList(0, Math.min(entries.size(), unseen.size())));
    }
}
