package dev.labarcade.system.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Programs;
import dev.labarcade.support.WebTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

@Tag("storage")
class DatabaseWriterTest extends WebTest {

    @Autowired
    private DatabaseWriter writer;

    @Autowired
    private Database database;

    private static int addPlayer(JdbcClient sql, String id) {
        return sql.sql("INSERT INTO players (id, kept) VALUES (?, TRUE)")
                .param(id)
                .update();
    }

    @Test
    void oneWritersFailureUndoesItsOwnWorkAndNobodyElses() {
        List<Boolean> committed = Programs.atOnce(60, i -> {
            try {
                // Every third write inserts the same id twice, which violates the primary key.
                String secondId = i % 3 == 0 ? "batch-" + i : "other-" + i;
                return writer.write(sql -> addPlayer(sql, "batch-" + i) + addPlayer(sql, secondId)) == 2;
            } catch (DataAccessException e) {
                return false;
            }
        });

        List<String> stored = db.sql("SELECT id FROM players WHERE id LIKE 'batch-%'")
                .query(String.class)
                .list();
        for (int i = 0; i < committed.size(); i++) {
            assertThat(committed.get(i)).isEqualTo(i % 3 != 0).isEqualTo(stored.contains("batch-" + i));
        }
    }

    @Test
    void everyCommitIsSyncedAndForeignKeysHold() {
        Map<String, String> expected = database instanceof SqliteDatabase
                ? Map.of("PRAGMA journal_mode", "wal", "PRAGMA synchronous", "2")
                : Map.of("SHOW synchronous_commit", "on", "SHOW fsync", "on");
        expected.forEach((query, value) -> assertThat(writer.<String>write(
                        sql -> sql.sql(query).query(String.class).single()))
                .isEqualTo(value));
        assertThatThrownBy(() -> writer.write(sql ->
                        sql.sql("INSERT INTO devices VALUES ('hash', 'nobody')").update()))
                .isInstanceOf(DataAccessException.class);
    }

    @Test
    void writesThatLockTwoRowsInOppositeOrdersAllSucceed() {
        writer.write(sql -> addPlayer(sql, "lock-0") + addPlayer(sql, "lock-1"));
        CountDownLatch firstRows = new CountDownLatch(database.dialect().writers() > 1 ? 2 : 1);
        Semaphore inTurn = new Semaphore(1);

        List<Integer> changed = Programs.atOnce(2, i -> {
            // Start the writes one after the other, so that they do not share a batch.
            inTurn.acquireUninterruptibly();
            return writer.write(sql -> {
                int first = lock(sql, i);
                inTurn.release();
                firstRows.countDown();
                await().pollInterval(Duration.ofMillis(10)).until(() -> firstRows.getCount() == 0);
                return first + lock(sql, 1 - i);
            });
        });

        assertThat(changed).containsExactly(2, 2);
    }

    private static int lock(JdbcClient sql, int row) {
        return sql.sql("UPDATE players SET kept = TRUE WHERE id = ?")
                .param("lock-" + row)
                .update();
    }
}
