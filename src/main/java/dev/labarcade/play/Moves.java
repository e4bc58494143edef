package dev.labarcade.play;

import dev.labarcade.system.Tokens;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.WorkGate;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Applies each post exactly once, and answers only with what is committed. */
@Service
class Moves {

    private final RunFinder finder;
    private final Histories histories;
    private final MoveLog moveLog;
    private final NewRuns newRuns;
    private final Budget commands;

    Moves(RunFinder finder, Histories histories, MoveLog moveLog, NewRuns newRuns, Limits limits) {
        this.finder = finder;
        this.histories = histories;
        this.moveLog = moveLog;
        this.newRuns = newRuns;
        this.commands = limits.budget("commands from one player", 2_000, 6_000);
    }

    Answer play(Visit visit, Post post) {
        commands.take(visit.device().hash(), Math.max(1, post.entries().size()));
        Answer answer = fromSession(visit, post).orElseGet(() -> fromDatabase(visit, post));
        if (answer.run().turn() > 0) {
            SessionRuns.keep(visit.request(), answer.run());
        }
        return answer;
    }

    /** The usual move, which reads nothing: the write itself checks the owner and the turn. */
    private Optional<Answer> fromSession(Visit visit, Post post) {
        if (post.runId().isEmpty() || post.turn().isEmpty() || post.isUndo()) {
            return Optional.empty();
        }
        return SessionRuns.find(visit.request(), post.runId().get(), post.turn().get())
                .filter(held -> held.setup().game().equals(visit.game()))
                .flatMap(held -> commit(visit, post, held, post.applyTo(held)));
    }

    /** An attempt fails only because another post got in first, and the next then sees what that one did. */
    private Answer fromDatabase(Visit visit, Post post) {
        try (WorkGate.Meter meter = histories.admit(visit.device().hash())) {
            Optional<Answer> answer = Optional.empty();
            while (answer.isEmpty()) {
                Optional<RunHead> head = post.runId().isPresent()
                        ? finder.named(visit, post.runId().get())
                        : finder.current(visit);
                answer = head.isPresent() ? goOn(visit, post, head.get(), meter) : start(visit, post);
            }
            return answer.get();
        }
    }

    private Optional<Answer> start(Visit visit, Post post) {
        boolean fromOpeningScreen = post.turn().equals(Optional.of(0)) && visit.namesSeed();
        String id = post.runId().orElseGet(Tokens::fresh);
        if (!Tokens.isWellFormed(id) || (post.runId().isPresent() && !fromOpeningScreen)) {
            throw Runs.unknown();
        }
        LiveRun opening = LiveRun.opening(id, visit.setup());
        return settle(visit, post, opening, post.isUndo() ? opening : post.applyTo(opening));
    }

    private Optional<Answer> goOn(Visit visit, Post post, RunHead head, WorkGate.Meter meter) {
        if (!finder.owns(visit, head)) {
            throw Runs.unknown();
        }
        if (post.turn().orElse(head.turn()) != head.turn()) {
            return Optional.of(histories.use(head, meter, history -> answerOutdated(post, history)));
        }
        LiveRun before = finder.stateOf(visit, head, meter);
        if (!post.isUndo()) {
            return settle(visit, post, before, post.applyTo(before));
        }
        LiveRun after = before.commands() == 0
                ? before
                : histories.use(head, meter, history -> history.plus(Entry.UNDO).replay());
        return settle(visit, post, before, after);
    }

    private static Answer answerOutdated(Post post, History history) {
        LiveRun now = history.replay();
        return post.isRetryOf(history.log(), now.run()) ? Answer.of(now) : Answer.of(now, Answer.Notice.OUTDATED);
    }

    /** Commits the change, or says why there is none. */
    private Optional<Answer> settle(Visit visit, Post post, LiveRun before, LiveRun after) {
        if (after.turn() > before.turn()) {
            return commit(visit, post, before, after);
        }
        if (post.isUndo()) {
            return Optional.of(Answer.of(before, Answer.Notice.NOTHING_TO_UNDO));
        }
        return Optional.of(
                post.entries().contains(Entry.HINT) ? Answer.of(before, Answer.Notice.NO_HINT) : Answer.of(before));
    }

    /** Empty if nothing was stored. */
    private Optional<Answer> commit(Visit visit, Post post, LiveRun before, LiveRun after) {
        List<Entry> played = post.entries().subList(0, after.turn() - before.turn());
        boolean stored = !played.isEmpty()
                && (before.turn() == 0
                        ? newRuns.store(visit.device(), after, played, visit.request())
                        : moveLog.append(visit.device(), after, played));
        return stored ? Optional.of(Answer.played(before, after)) : Optional.empty();
    }
}
