package dev.labarcade.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.labarcade.support.Postgres;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class FirstMigrationTest {

    private final StorageConfiguration storage = new StorageConfiguration();

    /**
     * Simulates a race between two servers. An unrelated table makes Flyway try to write a baseline, just as it would
     * on seeing the other server's first table. The other server then migrates first.
     */
    @Test
    void aServerStartsThoughAnotherMakesTheTablesAtTheSameMoment() {
        Database database = new PostgresDatabase(Postgres.shared().newDatabase(), null, null);
        try (HikariDataSource readers = storage.dataSource(database)) {
            JdbcClient db = JdbcClient.create(readers);
            db.sql("CREATE TABLE stray (id INTEGER)").update();
            BaseCallback otherServer = new BaseCallback() {
                @Override
                public void handle(Event event, Context context) {
                    if (event == Event.BEFORE_BASELINE) {
                        db.sql("DROP TABLE stray").update();
                        flyway(database, readers).load().migrate();
                    }
                }
            };
            Flyway flyway = flyway(database, readers).callbacks(otherServer).load();

            storage.migrations(database, readers).migrate(flyway);

            assertThat(flyway.info().pending()).isEmpty();
            assertThat(flyway.info().applied()[0].getVersion()).hasToString("1");
        }
    }

    private FluentConfiguration flyway(Database database, HikariDataSource readers) {
        FluentConfiguration flyway = Flyway.configure().dataSource(readers);
        storage.placeholders(database).customize(flyway);
        return flyway;
    }
}
