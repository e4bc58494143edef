package dev.labarcade.classroom;

import dev.labarcade.system.storage.DatabaseWriter;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Makes sure that a teacher's web form takes effect only once, even if the browser submits it again.
 *
 * <p>Each submission has an id, which is derived from the form's fields and its hidden {@code once} token. A repeated
 * submission therefore has the same id. Used ids are never deleted, so a repeated submission cannot recreate something
 * that the teacher has since deleted.
 */
public final class DuplicateSubmitGuard {

    private DuplicateSubmitGuard() {}

    /**
     * Runs {@code change} in a new database transaction, unless a web form with this id has already been submitted.
     * Returns whether {@code change} was run.
     */
    public static boolean writeOnce(DatabaseWriter writer, String id, Consumer<JdbcClient> change) {
        return writer.write(sql -> {
            if (!claim(sql, id)) {
                return false;
            }
            change.accept(sql);
            return true;
        });
    }

    /**
     * Records a web form's id as used, and returns false if it was already used. Call this in the same transaction as
     * the database change that the form asks for.
     */
    public static boolean claim(JdbcClient sql, String id) {
        int inserted = sql.sql("INSERT INTO used_ids (id) VALUES (?) ON CONFLICT DO NOTHING")
                .param(id)
                .update();
        return inserted == 1;
    }

    public static boolean contains(JdbcClient sql, String id) {
        return sql.sql("SELECT id FROM used_ids WHERE id = ?")
                .param(id)
                .query(String.class)
                .optional()
                .isPresent();
    }
}
