package dev.labarcade.play.move;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.State;
import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.session.SessionRun;
import java.util.List;
import java.util.Optional;

/**
 * What a player asks for in one POST request: some commands, an undo or a hint.
 *
 * @param turn the number of log entries that the page has seen, or empty to play at the run's current turn
 * @param question the name of the prompt that the commands answer, or empty if the commands answer any prompt
 * @param entries the commands, or a single undo, or a single hint
 */
public record Move(Optional<Integer> turn, Optional<String> question, List<LogEntry> entries) {

    boolean isUndo() {
        return entries.contains(LogEntry.UNDO);
    }

    boolean isHint() {
        return entries.contains(LogEntry.HINT);
    }

    /**
     * Returns the run after this move's commands or hint. Once the game has ended or asks a different question, the
     * remaining commands are dropped.
     */
    SessionRun applyTo(SessionRun before) {
        if (isHint()) {
            return before.state().hint().map(before::after).orElse(before);
        }
        SessionRun run = before;
        for (int i = 0; i < entries.size() && isAcceptedBy(run.state()); i++) {
            run = run.after(new Command(entries.get(i).command()));
        }
        return run;
    }

    /**
     * Returns whether the state accepts this move's commands. It does not if the game has ended, or has gone on to a
     * question that the player had not seen.
     */
    private boolean isAcceptedBy(State<?> state) {
        if (state.isOver()) {
            return false;
        }
        return question.isEmpty() || question.get().equals(state.question());
    }

    /**
     * Returns whether the log has this move's first entry at the turn that the move was sent for. Later entries in the
     * log are ignored.
     */
    boolean beginsIn(List<LogEntry> log) {
        int seenTurn = turn.orElse(log.size());
        return seenTurn < log.size() && !entries.isEmpty() && log.get(seenTurn).equals(entries.get(0));
    }

    /**
     * Returns whether this move has already been played, so that the log ends with the move's entries, starting at the
     * turn that the move was sent for.
     */
    boolean isRetryOf(List<LogEntry> log, State<?> now) {
        int seenTurn = turn.orElse(log.size());
        if (seenTurn >= log.size()) {
            return false;
        }
        List<LogEntry> unseen = log.subList(seenTurn, log.size());
        if (isAcceptedBy(now)) {
            return unseen.equals(entries);
        }
        // The game has ended or changed its question, so the first request may have played only the first commands.
        return unseen.equals(entries.subList(0, Math.min(entries.size(), unseen.size())));
    }
}
