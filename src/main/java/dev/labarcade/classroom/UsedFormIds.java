package dev.labarcade.classroom;

import dev.labarcade.system.storage.DatabaseWriter;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Lets each of a teacher's forms take effect only once.
 *
 * <p>A form derives an id, a code or a key from its hidden {@code once} token and its fields, so sending it again gives
 * the same id. The ids are kept for good, and so a repeated form cannot bring back what has since been deleted.
 */
public final class UsedFormIds {

    private UsedFormIds() {}

    /** Makes a change in a transaction of its own, unless the id has been used. Returns whether the change was made. */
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
     * Marks the id as used, and returns false if it was used before. Call this in the transaction that makes the form's
     * change.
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
