package dev.labarcade.classroom.staff;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.system.Settings;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import jakarta.annotation.PostConstruct;
import java.util.Objects;
import java.util.Optional;
import org.springframework.boot.DefaultApplicationArguments;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/**
 * Manages the installation's key: the main password for the teacher's pages on this site. Only the key's hash is
 * stored, in the database that all servers share.
 */
@Component
public class TeacherKey {

    /** The command-line option that makes the application replace the key, sign everyone out, and stop. */
    public static final String RESET_OPTION = "reset-teacher-key";

    private static final int GENERATED_LENGTH = 24;

    /** Hashes the key with bcrypt. A key that a person chose may be weak, and bcrypt makes each guess slow. */
    private final PasswordEncoder encoder = new BCryptPasswordEncoder();

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final String configured;

    TeacherKey(JdbcClient db, DatabaseWriter writer, Settings settings) {
        this.db = db;
        this.writer = writer;
        this.configured = settings.teacherKey();
    }

    /** Returns the stored hash if the typed text is the installation's key, and otherwise empty. */
    Optional<String> check(String typed) {
        Optional<String> exact = matching(typed);
        String code = AccessCodes.normalise(typed);
        if (exact.isPresent() || code.length() != GENERATED_LENGTH) {
            return exact;
        }
        // A generated key may be typed in lower case or without hyphens, so also try it in capitals with hyphens.
        return matching(AccessCodes.grouped(code));
    }

    private Optional<String> matching(String key) {
        // The key is hashed before it goes to bcrypt, because bcrypt reads only the first 72 bytes.
        return storedHash().filter(hash -> encoder.matches(Tokens.hash(key), hash));
    }

    @PostConstruct
    void adoptConfiguredKey() {
        if (!configured.isEmpty() && matching(configured).isEmpty()) {
            replace(configured);
        }
    }

    /**
     * Generates and prints a key if none is stored, or if a reset was requested. This method waits until start-up has
     * succeeded. If it ran earlier, a failed start-up could store a key that was never printed, and nobody could sign
     * in.
     */
    @EventListener
    void announce(ApplicationReadyEvent ready) {
        if (new DefaultApplicationArguments(ready.getArgs()).containsOption(RESET_OPTION)) {
            System.out.println(reset());
        } else if (storedHash().isEmpty()) {
            String key = generate();
            String hash = hash(key);
            int stored = writer.write(sql -> sql.sql("INSERT INTO teacher_key VALUES (1, ?) ON CONFLICT DO NOTHING")
                    .param(hash)
                    .update());
            if (stored == 1) {
                System.out.println(announcement(key));
            }
        }
    }

    private String reset() {
        String key = configured.isEmpty() ? generate() : configured;
        replace(key);
        return "Every teacher is signed out.\n"
                + (configured.isEmpty()
                        ? announcement(key)
                        : "The key is still the one in ARCADE_TEACHER_KEY. Change that setting to replace it.");
    }

    private static String announcement(String key) {
        return "Teacher key: " + key + " (shown only this once; sign in with it at /teacher)";
    }

    private void replace(String key) {
        String hash = hash(key);
        writer.write(sql -> {
            sql.sql("DELETE FROM teacher_sign_ins").update();
            return sql.sql("""
                    INSERT INTO teacher_key VALUES (1, ?) ON CONFLICT (only_row) DO UPDATE SET key_hash = excluded.key_hash
                    """).param(hash).update();
        });
    }

    /**
     * Generates a sign-in key for a member of staff. The same arguments always give the same key, so a double click on
     * the button that issues a key does not create two different keys.
     *
     * @param formToken a random value from a hidden field of the form that requests the key
     * @param holder the name or id of the member of staff
     */
    static String derivedFrom(String formToken, String holder) {
        return AccessCodes.grouped(AccessCodes.derived("key " + formToken + " " + holder, GENERATED_LENGTH));
    }

    private static String generate() {
        return AccessCodes.grouped(AccessCodes.random(GENERATED_LENGTH));
    }

    private String hash(String key) {
        return Objects.requireNonNull(encoder.encode(Tokens.hash(key)));
    }

    private Optional<String> storedHash() {
        return db.sql("SELECT key_hash FROM teacher_key").query(String.class).optional();
    }
}
