package dev.labarcade.play.move;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.State;
import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.session.SessionRun;
import java.util.List;
import java.util.Optional;

/**
 * What a player does in one post.
 *
 * @param turn how many entries the page has seen; empty for whichever turn the run is at
 * @param question what the page was asking when the commands were given; empty if they answer whatever is asked
 * @param entries commands, or one undo, or one hint
 */
public record Move(Optional<Integer> turn, Optional<String> question, List<LogEntry> entries) {

    boolean isUndo() {
        return entries.contains(LogEntry.UNDO);
    }

    boolean isHint() {
        return entries.contains(LogEntry.HINT);
    }

    /** The run after these commands or this hint. Commands that come too late are dropped. */
    SessionRun applyTo(SessionRun before) {
        if (isHint()) {
            return before.state().hint().map(before::after).orElse(before);
        }
        SessionRun run = before;
        for (int i = 0; i < entries.size() && isAskedFor(run.state()); i++) {
            run = run.after(new Command(entries.get(i).command()));
        }
        return run;
    }

    /** False once the game has ended, or has gone on to a question that the player had not seen. */
    private boolean isAskedFor(State<?> state) {
        return !state.isOver()
                && question.map(asked -> asked.equals(state.question())).orElse(true);
    }

    /** Returns whether the log has the start of this move at the turn that the move names, whatever has come after it. */
    boolean beginsIn(List<LogEntry> log) {
        int seen = turn.orElse(log.size());
        return seen < log.size() && !entries.isEmpty() && log.get(seen).equals(entries.get(0));
    }

    /** Whether this move is what made the log's end, from the turn that it names. */
    boolean isRetryOf(List<LogEntry> log, State<?> now) {
        int seen = turn.orElse(log.size());
        if (seen >= log.size()) {
            return false;
        }
        List<LogEntry> unseen = log.subList(seen, log.size());
        return unseen.equals(isAskedFor(now) ? entries : entries.subList(0, Math.min(entries.size(), unseen.size())));
    }
}
