package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.SeenAnswers;
import dev.labarcade.play.session.SessionRun;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Marks a run as having had a head start if its player could know the answer from somewhere else. */
@Component
class HeadStarts {

    private final SeenAnswers seenAnswers;

    HeadStarts(SeenAnswers seenAnswers) {
        this.seenAnswers = seenAnswers;
    }

    /**
     * Checks a run that has just reached its goal. It had a head start if a page has shown the player its answer, or
     * if the player has another run with the same answer.
     */
    void check(JdbcClient sql, Device device, SessionRun run) {
        Setup played = run.setup().asPlayed(run.state());
        Optional<String> answer = SeenAnswers.answerOf(played);
        if (answer.isEmpty() || played.game().showsAnswer(played.options())) {
            return;
        }
        if (seenAnswers.contains(device, answer.get()) || hasAnotherRun(sql, run.id(), played, answer.get())) {
            // A run that was won without help keeps that score, even if it is then undone and won again.
            sql.sql("UPDATE runs SET head_start = TRUE WHERE id = ? AND (undos = 0 OR unaided_score IS NULL)")
                    .param(run.id())
                    .update();
        }
    }

    private static boolean hasAnotherRun(JdbcClient sql, String runId, Setup played, String answer) {
        List<String> optionsOfOthers = sql.sql("""
                SELECT DISTINCT coalesce(other.played_options, other.options)
                FROM runs own JOIN runs other USING (player_id, game)
                WHERE own.id = ? AND other.id <> own.id AND (other.seed = own.seed OR ?)
                """).params(runId, !played.usesSeed()).query(String.class).list();
        for (String options : optionsOfOthers) {
            Setup other = Setup.restore(played.game(), played.seed(), options);
            if (SeenAnswers.answerOf(other).equals(Optional.of(answer))) {
                return true;
            }
        }
        return false;
    }
}
