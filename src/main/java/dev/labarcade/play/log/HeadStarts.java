package dev.labarcade.play.log;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.system.storage.DatabaseWriter;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Marks the runs whose player could know the answer without finding it. Other options often leave the answer where it
 * is, so all the runs of one game and seed count as having the same answer.
 */
@Repository
public class HeadStarts {

    private static final String UNMARKED_AND_UNSOLVED =
            " AND NOT head_start AND status = 'open' AND score IS NULL AND unaided_score IS NULL";

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Players players;

    HeadStarts(JdbcClient db, DatabaseWriter writer, Players players) {
        this.db = db;
        this.writer = writer;
        this.players = players;
    }

    /**
     * Checks a run that has just been stored. If the player has other runs with its answer, the new run has a head
     * start. So has each of the others that is still under way, since the player can go back to it.
     */
    void noteNewRun(JdbcClient sql, String playerId, String runId, Setup setup) {
        if (runsWithSameAnswer(sql, playerId, setup, " LIMIT 2").size() > 1) {
            mark(sql, List.of(runId));
            mark(sql, runsWithSameAnswer(sql, playerId, setup, UNMARKED_AND_UNSOLVED));
        }
    }

    /** Marks the player's unfinished runs whose answer a replay of this setup is showing them. */
    public void noteSecretsShown(Device device, Setup setup) {
        List<String> runIds = players.find(device)
                .map(playerId -> runsWithSameAnswer(db, playerId, setup, UNMARKED_AND_UNSOLVED))
                .orElse(List.of());
        if (!runIds.isEmpty()) {
            writer.write(sql -> mark(sql, runIds));
        }
    }

    private static List<String> runsWithSameAnswer(JdbcClient sql, String playerId, Setup setup, String condition) {
        if (setup.game().unit().isEmpty()) {
            return List.of();
        }
        String sameAnswer = setup.usesSeed() ? "seed = ?" : "options = ?";
        Object value = setup.usesSeed() ? setup.seed() : setup.options().query();
        return sql.sql("SELECT id FROM runs WHERE player_id = ? AND game = ? AND " + sameAnswer + condition)
                .params(playerId, setup.gameId(), value)
                .query(String.class)
                .list();
    }

    private static int mark(JdbcClient sql, List<String> runIds) {
        int marked = 0;
        for (String id : runIds) {
            marked += sql.sql("UPDATE runs SET head_start = TRUE WHERE id = ?")
                    .param(id)
                    .update();
        }
        return marked;
    }
}
