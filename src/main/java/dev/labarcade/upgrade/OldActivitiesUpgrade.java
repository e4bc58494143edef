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
        // An activity can require a teacher's own set of game messages, and row.wording() is the id of that set. This
        // upgrade only compares that id with the id stored in each run, and never needs the teacher's text. So it is
        // enough to take the default messages and give them that id.
        Setup setup = Setup.restore(game, row.seed(), row.options())
                .withWording(game.wording().storedAs(row.wording()));
        if (setup.start().state().isOver()) {
            // With some options, a game just prints its output and ends, as the birds game does with stage=1. Students
            // cannot play such a game, but they can write it. So turn the activity into a programming assignment.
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
