package bench;

import dev.labarcade.support.Postgres;
import dev.labarcade.support.Server;
import java.util.function.DoubleSupplier;

/**
 * Measures what one server on PostgreSQL can do, and what a move costs there. A larger site is sized from these
 * figures.
 */
final class OnPostgres {

    private static final String STORED_BYTES = "SELECT pg_total_relation_size('moves')";
    private static final String LOGGED_BYTES = "SELECT pg_current_wal_lsn() - '0/0'";

    private OnPostgres() {}

    static void measure() {
        try (Server postgres =
                        Servers.warm(Servers.product().on(Postgres.shared().newDatabase()));
                Server sqlite = Servers.warm(Servers.product())) {
            new Figures()
                    .of(
                            "PostgreSQL",
                            () -> Load.flatOut(postgres)
                                    .checkedAgainst(postgres)
                                    .movesASecond())
                    .of(
                            "SQLite",
                            () -> Load.flatOut(sqlite).checkedAgainst(sqlite).movesASecond())
                    .take(2, 5, "moves/s")
                    .ratio("PostgreSQL", "SQLite");
            new Figures()
                    .of(
                            "the server's processor time",
                            () -> perMove(
                                    postgres, () -> micros(postgres.process().pid())))
                    .of("the database's processor time", () -> perMove(postgres, () -> databaseMicros(postgres)))
                    .take(0, 3, "us/move");
            new Figures()
                    .of("the table of moves", () -> perMove(postgres, () -> number(postgres, STORED_BYTES)))
                    .of("the write-ahead log", () -> perMove(postgres, () -> number(postgres, LOGGED_BYTES)))
                    .take(0, 3, "B/move");
        }
    }

    /** Returns how much a counter grows for each move under full load. */
    private static double perMove(Server server, DoubleSupplier counter) {
        double before = counter.getAsDouble();
        Load load = Load.flatOut(server);
        double growth = counter.getAsDouble() - before;
        return growth
                / load.checkedAgainst(server).turns().values().stream()
                        .mapToInt(turn -> turn)
                        .sum();
    }

    private static double databaseMicros(Server server) {
        return server
                .db()
                .sql("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
                .query(Long.class)
                .list()
                .stream()
                .mapToDouble(OnPostgres::micros)
                .sum();
    }

    private static double micros(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().totalCpuDuration())
                .map(time -> time.toNanos() / 1e3)
                .orElse(0.0);
    }

    private static double number(Server server, String query) {
        return server.db().sql(query).query(Double.class).single();
    }
}
