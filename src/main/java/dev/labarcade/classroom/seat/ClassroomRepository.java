package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.DuplicateSubmitGuard;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.storage.DatabaseWriter;
import dev.labarcade.system.storage.DeletedDataWiper;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores the teachers' classes. */
@Repository
public class ClassroomRepository {

    private static final String CLASSES = "SELECT code, name, locked, coalesce(owner_id, '') AS owner_id FROM classes ";

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final DeletedDataWiper wiper;
    private final PlayerRepository players;
    private final Clock clock;

    ClassroomRepository(
            JdbcClient db, DatabaseWriter writer, DeletedDataWiper wiper, PlayerRepository players, Clock clock) {
        this.db = db;
        this.writer = writer;
        this.wiper = wiper;
        this.players = players;
        this.clock = clock;
    }

    /** Returns the classes that a member of staff owns or helps with, newest first. */
    public List<Classroom> of(String staffId) {
        return db.sql(CLASSES + """

                WHERE (coalesce(owner_id, '') = ? OR code IN (SELECT class_code FROM helpers WHERE colleague_id = ?))
                  AND code NOT IN (SELECT code FROM deleted_classes)
                ORDER BY created_at DESC
                """)
                .params(staffId, staffId)
                .query(Classroom.class)
                .list();
    }

    public Optional<Classroom> find(String code) {
        return find(db, code);
    }

    private static Optional<Classroom> find(JdbcClient sql, String code) {
        return sql.sql(CLASSES
                        + "WHERE code = ? AND NOT EXISTS (SELECT 1 FROM deleted_classes WHERE code = classes.code)")
                .param(code)
                .query(Classroom.class)
                .optional();
    }

    /** Returns the class with this code, or throws a 404 refusal if there is none. */
    public Classroom named(String typed) {
        return find(AccessCodes.normalise(typed)).orElseThrow(ClassroomRepository::unknown);
    }

    /**
     * Returns the class with this code, or empty if the class has been deleted. Throws a 404 refusal if no class ever
     * had this code.
     */
    public Optional<Classroom> namedUnlessDeleted(String typed) {
        String code = AccessCodes.normalise(typed);
        Optional<Classroom> found = find(code);
        if (found.isEmpty() && !wasDeleted(code)) {
            throw unknown();
        }
        return found;
    }

    public static RequestRefusedException unknown() {
        return RequestRefusedException.notFound("There is no class with this code. It may have been deleted.")
                .withNextStep("See your classes", "/teacher");
    }

    boolean wasDeleted(String code) {
        return !db.sql("SELECT code FROM deleted_classes WHERE code = ?")
                .param(code)
                .query(String.class)
                .list()
                .isEmpty();
    }

    /**
     * Creates a class and returns it. Submitting the same form twice returns the same class, because the class code is
     * derived from {@code formToken}. Returns empty if the class was deleted between the two submissions, or if a
     * different class happens to have the same code.
     */
    public Optional<Classroom> create(String name, String ownerId, String formToken) {
        String code = AccessCodes.derived("class " + ownerId + formToken + " " + name, AccessCodes.CLASS_LENGTH);
        Optional<Classroom> stored = writer.write(sql -> {
            if (DuplicateSubmitGuard.claim(sql, code)) {
                sql.sql("""
                        INSERT INTO classes (code, name, locked, created_at, owner_id) VALUES (?, ?, FALSE, ?, nullif(?, ''))
                        """)
                        .params(code, name, TimeUtils.toMicros(clock.instant()), ownerId)
                        .update();
            }
            return find(sql, code);
        });
        return stored.filter(
                found -> found.name().equals(name) && found.ownerId().equals(ownerId));
    }

    public void setLocked(Classroom classroom, boolean locked) {
        writer.write(sql -> sql.sql("UPDATE classes SET locked = ? WHERE code = ?")
                .params(locked, classroom.code())
                .update());
    }

    /** Reads a class inside a write transaction, and locks its row until that transaction is committed. */
    static Optional<Classroom> findForUpdate(JdbcClient sql, String code) {
        sql.sql("UPDATE classes SET locked = locked WHERE code = ?").param(code).update();
        return find(sql, code);
    }

    /** Marks the class as deleted. Nobody can find the class from then on, although its rows are deleted later. */
    public void markDeleted(Classroom classroom) {
        writer.write(sql -> sql.sql("INSERT INTO deleted_classes (code) VALUES (?) ON CONFLICT DO NOTHING")
                .param(classroom.code())
                .update());
    }

    /** Returns the classes that are marked as deleted but whose rows are still stored. */
    public List<Classroom> pendingDeletion() {
        return db.sql(CLASSES + "JOIN deleted_classes USING (code)")
                .query(Classroom.class)
                .list();
    }

    /** Deletes a class that is marked as deleted, with its activities, its students and all their data. */
    public void delete(Classroom classroom) {
        writer.write(sql -> {
            findForUpdate(sql, classroom.code());
            sql.sql("SELECT player_id FROM seats WHERE class_code = ?")
                    .param(classroom.code())
                    .query(String.class)
                    .list()
                    .forEach(playerId -> players.delete(sql, playerId));
            return sql.sql("DELETE FROM classes WHERE code = ?")
                    .param(classroom.code())
                    .update();
        });
        wiper.wipe();
    }
}
