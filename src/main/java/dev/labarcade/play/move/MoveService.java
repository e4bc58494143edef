package dev.labarcade.play.move;

import dev.labarcade.play.log.LogEntry;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.RunCreator;
import dev.labarcade.play.log.RunLogs;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.move.MoveOutcome.Kind;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.session.SessionRuns;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Plays each move exactly once, and answers only with what is committed. */
@Service
public class MoveService {

    private final StoredRuns storedRuns;
    private final RunLogs logs;
    private final Replayer replayer;
    private final RunCreator newRuns;
    private final Players players;
    private final RateLimit commands;

    MoveService(
            StoredRuns storedRuns,
            RunLogs logs,
            Replayer replayer,
            RunCreator newRuns,
            Players players,
            LimitFactory limits) {
        this.storedRuns = storedRuns;
        this.logs = logs;
        this.replayer = replayer;
        this.newRuns = newRuns;
        this.players = players;
        this.commands = limits.budget("commands from one player", 2_000, 6_000);
    }

    public MoveOutcome play(Device device, RequestedRun wanted, Move move, SessionRuns session) {
        commands.take(device.hash(), Math.max(1, move.entries().size()));

        // The usual move reads nothing: the write itself checks the owner and the turn.
        Optional<SessionRun> copy = wanted.id()
                .flatMap(id -> move.turn().flatMap(turn -> session.find(id, turn)))
                .filter(run -> run.setup().game().equals(wanted.game()));
        if (copy.isPresent() && !move.isUndo()) {
            MoveOutcome outcome = commit(device, move, copy.get(), move.applyTo(copy.get()));
            if (outcome.kind() == Kind.PLAYED) {
                return outcome;
            }
        }

        // Anything else needs the database, since a copy may be behind. The next try sees what overtook the last.
        MoveOutcome outcome;
        do {
            Optional<StoredRun> storedRun = wanted.findIn(storedRuns, device);
            outcome =
                    storedRun.isPresent() ? goOn(device, storedRun.get(), move, session) : start(device, wanted, move);
        } while (outcome.kind() == Kind.OVERTAKEN);
        return outcome;
    }

    private MoveOutcome start(Device device, RequestedRun wanted, Move move) {
        if (wanted.id().isPresent() && !move.turn().equals(Optional.of(0))) {
            throw StoredRuns.unknown();
        }
        SessionRun opening = wanted.opening();
        return move.isUndo()
                ? MoveOutcome.unchanged(Kind.NOTHING_TO_UNDO, opening)
                : commit(device, move, opening, move.applyTo(opening));
    }

    private MoveOutcome goOn(Device device, StoredRun storedRun, Move move, SessionRuns session) {
        if (!players.standsFor(device, storedRun.playerId())) {
            throw StoredRuns.unknown();
        }
        if (move.turn().orElse(storedRun.turn()) != storedRun.turn()) {
            return replayer.read(device, storedRun, log -> {
                SessionRun now = log.restore(storedRun.id());
                if (move.isRetryOf(log.entries(), now.state())) {
                    return MoveOutcome.unchanged(Kind.REPEATED, now);
                }
                return MoveOutcome.unchanged(move.beginsIn(log.entries()) ? Kind.PLAYED_ELSEWHERE : Kind.OUTDATED, now);
            });
        }
        SessionRun before = replayer.open(device, storedRun, session);
        if (!move.isUndo()) {
            return commit(device, move, before, move.applyTo(before));
        }
        return before.step() == 0
                ? MoveOutcome.unchanged(Kind.NOTHING_TO_UNDO, before)
                : commit(
                        device,
                        move,
                        before,
                        replayer.read(
                                device,
                                storedRun,
                                log -> log.plus(LogEntry.UNDO).restore(storedRun.id())));
    }

    /** Stores the entries that lead from one run to the other, if there are any. */
    private MoveOutcome commit(Device device, Move move, SessionRun before, SessionRun after) {
        List<LogEntry> played = move.entries().subList(0, after.turn() - before.turn());
        if (played.isEmpty()) {
            return MoveOutcome.unchanged(move.isHint() ? Kind.NO_HINT : Kind.NOTHING_TO_PLAY, before);
        }
        boolean stored =
                before.turn() == 0 ? newRuns.store(device, after, played) : logs.append(device, before, after, played);
        return stored ? MoveOutcome.played(before, after) : MoveOutcome.unchanged(Kind.OVERTAKEN, before);
    }
}
