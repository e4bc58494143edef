package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import dev.labarcade.system.StartupException;
import dev.labarcade.system.TimeUtils;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.StringUtils;

/** A PostgreSQL database, which several servers may share. */
record PostgresDatabase(
        String url, @Nullable String username, @Nullable String password) implements Database {

    private static final Logger log = LoggerFactory.getLogger(PostgresDatabase.class);
    private static final Pattern DATABASE_URL_FORMAT = Pattern.compile(
            "postgres(?:ql)?://(?:(?<user>[^:@]*)(?::(?<password>.*))?@)?(?<host>[^@/?]+)/?(?<name>[^@?]*)(?<settings>[^@]*)");

    /**
     * Parses the {@code DATABASE_URL} that hosting providers set, such as {@code postgres://user:password@host/name}.
     */
    static PostgresDatabase fromDatabaseUrl(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return new PostgresDatabase(url, null, null);
        }
        Matcher parts = DATABASE_URL_FORMAT.matcher(url);
        if (!parts.matches()) {
            throw new StartupException(
                    "DATABASE_URL is not for PostgreSQL. Write it like postgres://user:password@host/arcade, or unset it for SQLite in ARCADE_DATA_DIR.");
        }
        // The URL is written for libpq, PostgreSQL's C client. The JDBC driver has different names for two libpq
        // settings, and would silently ignore the libpq names. So translate those two settings.
        String systemCertificates = "sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory"
                + (url.contains("sslmode=") ? "" : "&sslmode=verify-full");
        String settings = parts.group("settings")
                .replace("channel_binding=", "channelBinding=")
                .replace("sslrootcert=system", systemCertificates);
        return new PostgresDatabase(
                "jdbc:postgresql://" + parts.group("host") + "/" + parts.group("name") + settings,
                decoded(parts.group("user")),
                decoded(parts.group("password")));
    }

    private static @Nullable String decoded(@Nullable String part) {
        try {
            return part == null ? null : StringUtils.uriDecode(part, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException hasAPlainPercentSign) {
            return part;
        }
    }

    /**
     * Checks that the database's encoding can store every character. If the check fails on a new database, the server
     * refuses to start. If the database already has data, only a warning is logged, so that the site keeps working.
     */
    @Override
    public void prepare(JdbcClient db, boolean isNew) {
        String encoding = db.sql("SHOW server_encoding").query(String.class).single();
        if (!List.of("UTF8", "SQL_ASCII").contains(encoding)) {
            String problem = "The database's encoding is " + encoding
                    + ", which cannot hold every letter. Make one with: CREATE DATABASE arcade ENCODING 'UTF8' TEMPLATE template0";
            if (isNew) {
                throw new StartupException(problem + ".");
            }
            log.warn("{}, and move the data there with pg_dump.", problem);
        }
    }

    @Override
    public HikariConfig connections() {
        // Switch Java's default time zone to UTC. The driver always sends the default zone, and PostgreSQL refuses the
        // connection if it does not know the zone's name.
        TimeUtils.makeUtcTheDefault();
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setUsername(username);
        config.setPassword(password);
        config.addDataSourceProperty("connectTimeout", "3");
        config.addDataSourceProperty("socketTimeout", "30");
        // Keep PostgreSQL's error details out of the log. The details may quote a row that contains the secret code for
        // joining a class.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        // If this application freezes during a transaction, the idle timeout makes PostgreSQL end the transaction.
        // Otherwise the transaction's row locks would block other servers forever.
        config.setConnectionInitSql("SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '30s'");
        return config;
    }

    @Override
    public Dialect dialect() {
        return new Dialect(
                "BEGIN",
                4,
                "",
                "Check that PostgreSQL is running, and SPRING_DATASOURCE_URL, _USERNAME and _PASSWORD, or DATABASE_URL."
                        + " If this user may not make tables, or another application uses Flyway there, give this one its own user and schema: CREATE SCHEMA AUTHORIZATION their_name.");
    }

    @Override
    public String toString() {
        return "PostgreSQL";
    }
}
