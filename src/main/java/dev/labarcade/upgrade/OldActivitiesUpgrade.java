package dev.labarcade.upgrade;

import dev.labarcade.classroom.activity.ActivityGame;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.study.assignment.Requirements;
import dev.labarcade.system.TimeUtils;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Upgrades the activities that earlier releases stored. An activity is a task that a teacher sets for a class. Only
 * activities in which students play a game are upgraded, not those in which they write a program.
 */
record OldActivitiesUpgrade(JdbcClient sql, Games games) {

    record Row(
            String id,
            String game,
            int seed,
            String options,
            String wording,
            boolean seedEach,
            long setAt,
            boolean lacksResults) {}

    void upgrade() {
        List<Row> rows = sql.sql("SELECT * FROM activities WHERE NOT is_written")
                .query(Row.class)
                .list();
        for (Row row : rows) {
            games.find(row.game()).ifPresent(game -> upgrade(row, game));
        }
    }

    private void upgrade(Row row, Game<?> game) {
        // The activity's wording (the texts that the game prints) is not loaded. The wording's id is enough to find the
        // games that students played for the activity.
        Setup setup = Setup.restore(game, row.seed(), row.options())
                .withWording(game.wording().storedAs(row.wording()));
        if (setup.start().state().isOver()) {
            // Here the activity's options make the game end before it reads any command, so students have nothing to
            // play. Change the activity so that students program the game instead of playing it.
            sql.sql("UPDATE activities SET is_written = TRUE WHERE id = ?")
                    .param(row.id())
                    .update();
        } else if (row.lacksResults()) {
            addResults(row, new ActivityGame(setup, row.seedEach(), false, Requirements.USUAL, Set.of()));
        }
    }

    /**
     * Calculates each student's result for the activity from the student's runs, and stores the result. Before database
     * migration V6, results were not stored but were recalculated for every page view.
     */
    private void addResults(Row activity, ActivityGame required) {
        List<StoredRun> runs = sql.sql("""
                SELECT runs.* FROM runs JOIN seats USING (player_id) JOIN activities USING (class_code, game)
                WHERE activities.id = ? ORDER BY last_activity
                """)
                .param(activity.id())
                .query((row, number) -> StoredRun.of(row))
                .list();
        for (StoredRun run : runs) {
            boolean hasItsSeed = run.seed() == required.setupFor(run.playerId()).seed();
            boolean wasPlayedSince = TimeUtils.toMicros(run.lastActivity()) >= activity.setAt();
            if (required.includes(run) && (hasItsSeed || wasPlayedSince)) {
                Attempt.of(run, run.isDone(required.setup().game())).saveForActivity(sql, activity.id());
            }
        }
        sql.sql("UPDATE activities SET lacks_results = FALSE WHERE id = ?")
                .param(activity.id())
                .update();
    }
}
