package dev.labarcade.system.storage;

import com.zaxxer.hikari.HikariConfig;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL database, which several servers may share. */
record PostgresDatabase(
        String url, @Nullable String username, @Nullable String password) implements Database {

    @Override
    public HikariConfig connections() {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setUsername(username);
        config.setPassword(password);
        config.addDataSourceProperty("connectTimeout", "3");
        config.addDataSourceProperty("socketTimeout", "30");
        // An error's detail may quote a row, and rows hold class codes.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        // The second keeps a server that froze part-way from holding its runs locked for good.
        config.setConnectionInitSql("SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '30s'");
        return config;
    }

    @Override
    public String begin() {
        return "BEGIN";
    }

    @Override
    public int writers() {
        return 4;
    }

    @Override
    public String orderedByKey() {
        return "";
    }

    @Override
    public String advice() {
        return "Check that PostgreSQL is running, and SPRING_DATASOURCE_URL, _USERNAME and _PASSWORD.";
    }

    @Override
    public String toString() {
        return "PostgreSQL";
    }
}
