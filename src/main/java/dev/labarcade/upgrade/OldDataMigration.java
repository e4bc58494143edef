package dev.labarcade.upgrade;

import dev.labarcade.games.Games;
import dev.labarcade.play.puzzle.Puzzles;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/** A Flyway migration that works out the scores and results that earlier releases did not store. */
@Component
class OldDataMigration implements JavaMigration {

    private final Games games;
    private final Puzzles puzzles;

    OldDataMigration(Games games, Puzzles puzzles) {
        this.games = games;
        this.puzzles = puzzles;
    }

    /**
     * Returns null, which means that this migration has no version. Flyway runs migrations without a version last, when
     * the tables are up to date. So this migration can use the application's own code, which expects the newest tables.
     */
    @Override
    public @Nullable MigrationVersion getVersion() {
        return null;
    }

    /** Flyway identifies this migration by its description, so the description must never change. */
    @Override
    public String getDescription() {
        return "scores and results of earlier releases";
    }

    /** Flyway runs this migration once, and would run it again only if this number changed. */
    @Override
    public Integer getChecksum() {
        return 1;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(context.getConnection(), true));
        OldRunsUpgrade runs = new OldRunsUpgrade(sql, games);
        runs.addScores();
        new OldActivitiesUpgrade(sql, games).upgrade();
        runs.markHeadStarts();
        runs.addPuzzleResults(puzzles);
    }
}
