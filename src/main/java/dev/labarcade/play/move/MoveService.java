package dev.labarcade.play.move;

import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.RunCreator;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.log.RunLogRepository;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.move.MoveOutcome.Kind;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.session.SessionRunCache;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/**
 * Plays each move exactly once, even if the request is repeated. A move is reported as played only after it has been
 * committed to the database.
 */
@Service
public class MoveService {

    private final StoredRunRepository storedRuns;
    private final RunLogRepository runLogs;
    private final Replayer replayer;
    private final RunCreator runCreator;
    private final PlayerRepository players;
    private final RateLimit commandLimit;

    MoveService(
            StoredRunRepository storedRuns,
            RunLogRepository runLogs,
            Replayer replayer,
            RunCreator runCreator,
            PlayerRepository players,
            LimitFactory limits) {
        this.storedRuns = storedRuns;
        this.runLogs = runLogs;
        this.replayer = replayer;
        this.runCreator = runCreator;
        this.players = players;
        this.commandLimit = limits.rateLimit("commands from one player", 2_000, 6_000);
    }

    public MoveOutcome play(Device device, RequestedRun requested, Move move, SessionRunCache session) {
        commandLimit.take(device.hash(), Math.max(1, move.entries().size()));

        // Most moves are applied to the session's copy of the run, without reading the database. This is safe because
        // the SQL update changes nothing if the copy is out of date or the run belongs to another player.
        Optional<SessionRun> copy = findInSession(requested, move, session);
        if (copy.isPresent() && !move.isUndo()) {
            MoveOutcome outcome = commit(device, move, copy.get(), move.applyTo(copy.get()));
            if (outcome.kind() == Kind.PLAYED) {
                return outcome;
            }
        }

        // Otherwise read the run from the database, because the session's copy may be missing or out of date. Try again
        // if another request changes the run before this move is stored.
        MoveOutcome outcome;
        do {
            Optional<StoredRun> storedRun = requested.findIn(storedRuns, device);
            if (storedRun.isPresent()) {
                outcome = continueRun(device, storedRun.get(), move, session);
            } else {
                outcome = startRun(device, requested, move);
            }
        } while (outcome.kind() == Kind.OVERTAKEN);
        return outcome;
    }

    private static Optional<SessionRun> findInSession(RequestedRun requested, Move move, SessionRunCache session) {
        if (requested.id().isEmpty() || move.turn().isEmpty()) {
            return Optional.empty();
        }
        return session.find(requested.id().get(), move.turn().get())
                .filter(run -> run.setup().game().equals(requested.game()));
    }

    private MoveOutcome startRun(Device device, RequestedRun requested, Move move) {
        if (requested.id().isPresent() && !move.turn().equals(Optional.of(0))) {
            throw StoredRunRepository.unknown();
        }
        SessionRun opening = requested.opening();
        if (move.isUndo()) {
            return MoveOutcome.unchanged(Kind.NOTHING_TO_UNDO, opening);
        }
        return commit(device, move, opening, move.applyTo(opening));
    }

    private MoveOutcome continueRun(Device device, StoredRun storedRun, Move move, SessionRunCache session) {
        if (!players.isLinkedTo(device, storedRun.playerId())) {
            throw StoredRunRepository.unknown();
        }
        if (move.turn().orElse(storedRun.turn()) != storedRun.turn()) {
            return replayer.read(device, storedRun, log -> outcomeAtWrongTurn(move, log, storedRun.id()));
        }
        SessionRun before = replayer.open(device, storedRun, session);
        if (!move.isUndo()) {
            return commit(device, move, before, move.applyTo(before));
        }
        if (before.step() == 0) {
            return MoveOutcome.unchanged(Kind.NOTHING_TO_UNDO, before);
        }
        SessionRun after =
                replayer.read(device, storedRun, log -> log.plus(LogEntry.UNDO).restore(storedRun.id()));
        return commit(device, move, before, after);
    }

    /**
     * Handles a move from a page that is out of step with the stored game, for example because the player has played on
     * in another tab. The move is not played, and the outcome says why.
     */
    private static MoveOutcome outcomeAtWrongTurn(Move move, RunLog log, String runId) {
        SessionRun now = log.restore(runId);
        if (move.isRetryOf(log.entries(), now.state())) {
            return MoveOutcome.unchanged(Kind.REPEATED, now);
        }
        return MoveOutcome.unchanged(move.beginsIn(log.entries()) ? Kind.PLAYED_ELSEWHERE : Kind.OUTDATED, now);
    }

    /**
     * Stores the log entries that the move added to the run, if there are any. {@code before} and {@code after} are the
     * run before and after the move.
     */
    private MoveOutcome commit(Device device, Move move, SessionRun before, SessionRun after) {
        List<LogEntry> played = move.entries().subList(0, after.turn() - before.turn());
        if (played.isEmpty()) {
            return MoveOutcome.unchanged(move.isHint() ? Kind.NO_HINT : Kind.NOTHING_TO_PLAY, before);
        }
        boolean stored = before.turn() == 0
                ? runCreator.store(device, after, played)
                : runLogs.append(device, before, after, played);
        return stored ? MoveOutcome.played(before, after) : MoveOutcome.unchanged(Kind.OVERTAKEN, before);
    }
}
