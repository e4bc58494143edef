package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.labarcade.system.Settings;
import dev.labarcade.system.StartupProblem;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.flywaydb.core.api.MigrationState;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;

/** Chooses the database, opens it, and brings its tables up to date. */
@Configuration(proxyBeanMethods = false)
class StorageConfiguration {

    private static final int READERS = 6;
    private static final long CONNECTION_WAIT_MILLIS = 3_000;

    @Bean
    Database database(Settings settings, Environment environment) {
        String url = environment.getProperty("spring.datasource.url", "");
        if (url.isBlank()) {
            return new SqliteDatabase(Path.of(settings.dataDir()), environment.containsProperty(Settings.CHORE));
        }
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StartupProblem("SPRING_DATASOURCE_URL is not for PostgreSQL. Write it like"
                    + " jdbc:postgresql://host/arcade, or leave it unset for SQLite in ARCADE_DATA_DIR.");
        }
        return new PostgresDatabase(
                url,
                environment.getProperty("spring.datasource.username"),
                environment.getProperty("spring.datasource.password"));
    }

    @Bean
    HikariDataSource dataSource(Database database) {
        return pool(database, "readers", READERS);
    }

    /** The writer has connections of its own, so that no crowd of readers can keep a move waiting. */
    @Bean
    @DependsOnDatabaseInitialization
    DatabaseWriter writer(Database database, HikariDataSource readers) {
        return new DatabaseWriter(
                new Transactions(database, pool(database, "writers", database.writers()), readers), database.writers());
    }

    @Bean
    FlywayConfigurationCustomizer placeholders(Database database) {
        return flyway -> flyway.placeholders(Map.of("ordered_by_key", database.orderedByKey()));
    }

    /** Flyway by itself would carry on with tables from the future. */
    @Bean
    FlywayMigrationStrategy refuseNewerData(Database database) {
        return flyway -> {
            if (Arrays.stream(flyway.info().applied())
                    .anyMatch(applied -> applied.getState() == MigrationState.FUTURE_SUCCESS)) {
                throw new StartupProblem("The data in " + database + " was written by a newer release. Run that"
                        + " release, or restore a backup from before the upgrade.");
            }
            flyway.migrate();
        };
    }

    private static HikariDataSource pool(Database database, String name, int size) {
        HikariConfig config = database.connections();
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(CONNECTION_WAIT_MILLIS);
        config.setValidationTimeout(CONNECTION_WAIT_MILLIS / 2);
        try {
            return new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            String reason =
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            throw new StartupProblem(
                    database + " cannot be opened (" + reason.replaceAll("\\s+", " ") + "). " + database.advice());
        }
    }
}
