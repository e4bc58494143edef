package dev.labarcade.classroom.staff;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.UsedFormIds;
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

/** The people who have a key of their own. Such a key is long and random, so a fast hash of it is enough. */
@Repository
public class Colleagues {

    /**
     * One of them.
     *
     * @param keyVersion changes with the key, and may be put on a page
     */
    public record Colleague(String id, String name, String keyVersion) {}

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;

    Colleagues(JdbcClient db, DatabaseWriter writer, DeletedDataWiper wiper) {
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

    /** The stored hash, if this is a colleague's key. */
    Optional<String> check(String typed) {
        return db.sql("SELECT key_hash FROM colleagues WHERE key_hash = ?")
                .param(hash(typed))
                .query(String.class)
                .optional();
    }

    /** Adds nobody if the name is taken, or if this key has been issued before. */
    void add(String name, String key) {
        String id = Tokens.fresh();
        UsedFormIds.writeOnce(writer, hash(key), sql -> sql.sql("INSERT INTO colleagues (id, name, key_hash) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                        .params(id, name, hash(key))
                        .update());
    }

    /** Changes nothing if this key has been issued before. */
    void replaceKey(Colleague colleague, String key) {
        UsedFormIds.writeOnce(writer, hash(key), sql -> sql.sql("UPDATE colleagues SET key_hash = ? WHERE id = ?")
                        .params(hash(key), colleague.id())
                        .update());
    }

    /** Their classes pass to the installation's key. */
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
