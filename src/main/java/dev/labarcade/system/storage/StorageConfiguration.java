package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.labarcade.system.Settings;
import dev.labarcade.system.StartupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Chooses the database, opens it, and brings its tables up to date. */
@Configuration(proxyBeanMethods = false)
class StorageConfiguration {

    private static final Logger log = LoggerFactory.getLogger(StorageConfiguration.class);
    private static final int READERS = 6;
    private static final long CONNECTION_WAIT_MILLIS = 3_000;

    @Bean
    Database database(Settings settings, Environment environment) {
        String url = environment.getProperty("spring.datasource.url", "");
        if (url.isBlank()) {
            return sqliteOrHostedDatabase(
                    Path.of(settings.dataDir(), "arcade.db").toAbsolutePath().normalize(), environment);
        }
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StartupException("SPRING_DATASOURCE_URL is not for PostgreSQL. Write it like"
                    + " jdbc:postgresql://host/arcade, or leave it unset for SQLite in ARCADE_DATA_DIR.");
        }
        return new PostgresDatabase(
                url,
                environment.getProperty("spring.datasource.username"),
                environment.getProperty("spring.datasource.password"));
    }

    /**
     * Chooses the database. If the SQLite file already exists, SQLite is used, so that the file's data stays available.
     * Otherwise PostgreSQL is used if {@code DATABASE_URL} is set, because hosting providers that set this variable
     * often erase local files. If neither applies, a new SQLite file is used.
     */
    private static Database sqliteOrHostedDatabase(Path file, Environment environment) {
        String hostedUrl = environment.getProperty("DATABASE_URL", "").strip();
        if (!hostedUrl.isEmpty()) {
            if (Files.notExists(file)) {
                return PostgresDatabase.fromDatabaseUrl(hostedUrl);
            }
            log.warn(
                    "DATABASE_URL is not used, because {} exists. Move that file away to start afresh on PostgreSQL.",
                    file);
        }
        if (environment.containsProperty(Settings.MAINTENANCE_TASK) && Files.notExists(file)) {
            throw new StartupException(
                    "There is no database at " + file + ". Run this with the server's own ARCADE_DATA_DIR.");
        }
        return new SqliteDatabase(file);
    }

    @Bean
    HikariDataSource dataSource(Database database) {
        return pool(database, "readers", READERS);
    }

    /**
     * Creates the database writer with its own connection pool, so that many simultaneous reads cannot delay the saving
     * of a player's move.
     */
    @Bean
    @DependsOnDatabaseInitialization
    DatabaseWriter writer(Database database, HikariDataSource readers) {
        return new DatabaseWriter(
                database, pool(database, "writers", database.dialect().writers()), readers);
    }

    /**
     * Lets the same migration scripts run on SQLite and PostgreSQL. A script writes {@code ordered_by_key} as a
     * placeholder where a table's rows should be stored in primary key order. The placeholder becomes "WITHOUT ROWID"
     * on SQLite, and nothing on PostgreSQL.
     */
    @Bean
    FlywayConfigurationCustomizer placeholders(Database database) {
        return flyway -> flyway.placeholders(
                        Map.of("ordered_by_key", database.dialect().orderedByKey()))
                // Run every migration even if the schema already holds other programs' tables.
                .baselineOnMigrate(true)
                .baselineVersion("0");
    }

    @Bean
    FlywayMigrationStrategy migrations(Database database, HikariDataSource readers) {
        return flyway -> {
            try {
                MigrationInfo[] applied = flyway.info().applied();
                refuseNewerData(applied, database);
                database.prepare(JdbcClient.create(readers), applied.length == 0);
                migrate(flyway);
            } catch (FlywayException e) {
                throw new StartupException("The tables in " + database + " cannot be made or updated (" + reasonOf(e)
                        + "). " + database.dialect().advice());
            }
        };
    }

    /**
     * Runs the migrations, and retries once after a failure. If two servers start together on a new database, both may
     * try to initialise it, because Flyway holds no lock at that point. One server then fails and needs the retry.
     */
    private static void migrate(Flyway flyway) {
        try {
            flyway.migrate();
        } catch (FlywayException perhapsAnotherServerWasFirst) {
            flyway.migrate();
        }
    }

    /**
     * Refuses to start the server if a newer release has already migrated the database. Flyway itself would accept the
     * newer tables.
     */
    private static void refuseNewerData(MigrationInfo[] applied, Database database) {
        if (Arrays.stream(applied).anyMatch(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new StartupException("The data in " + database + " was written by a newer release. Run that"
                    + " release, or restore a backup from before the upgrade.");
        }
    }

    private static String reasonOf(Exception failure) {
        return String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure).getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .strip();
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
            throw new StartupException(database + " cannot be opened (" + reasonOf(e) + "). "
                    + database.dialect().advice());
        }
    }
}
