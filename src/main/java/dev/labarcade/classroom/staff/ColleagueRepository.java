package dev.labarcade.classroom.staff;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.DuplicateSubmitGuard;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import dev.labarcade.system.storage.DeletedDataWiper;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores the staff members who have their own sign-in key. Each key is stored as a fast hash. A slow password hash is
 * not needed, because the keys are too long and random to guess.
 */
@Repository
public class ColleagueRepository {

    /**
     * A member of staff who has their own sign-in key.
     *
     * @param keyVersion a value that changes whenever the key changes. The key cannot be worked out from the value, so
     *     the value is safe to put in a page.
     */
    public record Colleague(String id, String name, String keyVersion) {}

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;

    ColleagueRepository(JdbcClient db, DatabaseWriter writer, DeletedDataWiper wiper) {
        this.wiper = wiper;
        this.db = db;
        this.writer = writer;
    }

    public List<Colleague> all() {
        return db
                .sql("SELECT * FROM colleagues")
                .query((row, number) -> new Colleague(
                        row.getString("id"), row.getString("name"), Tokens.derived(row.getString("key_hash"))))
                .list()
                .stream()
                .sorted(Comparator.comparing(Colleague::name, Collator.getInstance(Locale.ENGLISH)))
                .toList();
    }

    /**
     * Checks a sign-in key that a user has entered. Returns the key's hash if the key belongs to a member of staff, and
     * otherwise empty.
     */
    Optional<String> check(String typed) {
        return db.sql("SELECT key_hash FROM colleagues WHERE key_hash = ?")
                .param(hash(typed))
                .query(String.class)
                .optional();
    }

    /**
     * Adds a member of staff, who will use {@code key} as their password. Does nothing if the name is taken, or if the
     * same password has been issued before.
     */
    void add(String name, String key) {
        String id = Tokens.fresh();
        DuplicateSubmitGuard.writeOnce(
                writer,
                hash(key),
                sql -> sql.sql("INSERT INTO colleagues (id, name, key_hash) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                        .params(id, name, hash(key))
                        .update());
    }

    /**
     * Gives a member of staff a new sign-in key. Does nothing if that key has been issued before, so that resubmitting
     * an old form cannot bring back an old key.
     */
    void replaceKey(Colleague colleague, String key) {
        DuplicateSubmitGuard.writeOnce(
                writer,
                hash(key),
                sql -> sql.sql("UPDATE colleagues SET key_hash = ? WHERE id = ?")
                        .params(hash(key), colleague.id())
                        .update());
    }

    /**
     * Deletes the colleague and their key. The colleague's classes pass to the person who holds the main
     * {@link TeacherKey}.
     */
    void revoke(Colleague colleague) {
        writer.write(sql -> sql.sql("DELETE FROM colleagues WHERE id = ?")
                .param(colleague.id())
                .update());
        wiper.wipe();
    }

    private static String hash(String key) {
        return Tokens.hash(AccessCodes.normalise(key));
    }
}
