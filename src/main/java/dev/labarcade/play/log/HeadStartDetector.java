package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.SeenAnswersCookie;
import dev.labarcade.play.session.SessionRun;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Detects when a player could have known a game's secret in advance, for example by seeing the secret letter in a
 * replay. This is called having a "head start".
 */
@Component
class HeadStartDetector {

    private final SeenAnswersCookie seenAnswers;

    HeadStartDetector(SeenAnswersCookie seenAnswers) {
        this.seenAnswers = seenAnswers;
    }

    /**
     * Marks a run as having a "head start" if the player could have known the hidden answer in advance. That is the
     * case if the site has shown the player the answer, or if another of the player's runs has the same answer. Call
     * this method when the run reaches its goal.
     */
    void markIfAnswerWasKnown(JdbcClient sql, Device device, SessionRun run) {
        Setup played = run.setup().asPlayed(run.state());
        Optional<String> answer = SeenAnswersCookie.answerOf(played);
        if (answer.isEmpty() || played.game().showsAnswer(played.options())) {
            return;
        }
        if (seenAnswers.contains(device, answer.get()) || hasAnotherRun(sql, run.id(), played, answer.get())) {
            // A player may win with no undos or hints, see the answer in the replay, and then undo and win again. The
            // first win was fair, so the WHERE clause leaves head_start unchanged for such a run.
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
                """)
                .params(runId, !played.usesSeed())
                .query(String.class)
                .list();
        for (String options : optionsOfOthers) {
            Setup other = Setup.restore(played.game(), played.seed(), options);
            if (SeenAnswersCookie.answerOf(other).equals(Optional.of(answer))) {
                return true;
            }
        }
        return false;
    }
}
