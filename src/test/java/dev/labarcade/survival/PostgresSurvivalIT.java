package dev.labarcade.survival;

import dev.labarcade.support.Postgres;
import dev.labarcade.support.Server;

class PostgresSurvivalIT extends Survival {

    @Override
    Server newServer() {
        return new Server().on(Postgres.shared().newDatabase());
    }

    @Override
    String lockStatement() {
        return "BEGIN; LOCK TABLE runs, moves, probes IN EXCLUSIVE MODE";
    }

    /** Inserts then fail with PostgreSQL's own error for a full disk. */
    @Override
    AutoCloseable fillDatabase() {
        server.db().sql("""
                CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                CREATE TRIGGER no_space BEFORE INSERT ON moves EXECUTE FUNCTION no_space();
                CREATE TRIGGER no_space BEFORE INSERT ON probes EXECUTE FUNCTION no_space()
                """).update();
        return () -> server.db().sql("DROP FUNCTION no_space CASCADE").update();
    }

    @Override
    AutoCloseable removeDatabase() {
        Postgres.shared().stop();
        return Postgres.shared()::start;
    }
}
