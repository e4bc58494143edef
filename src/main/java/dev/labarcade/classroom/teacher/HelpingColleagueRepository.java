package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.DuplicateSubmitGuard;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.staff.StaffMember;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores the helpers of each class. A helper is a colleague whom the class's owner allows to see the class. */
@Repository
class HelpingColleagueRepository {

    private final JdbcClient db;
    private final DatabaseWriter writer;

    HelpingColleagueRepository(JdbcClient db, DatabaseWriter writer) {
        this.db = db;
        this.writer = writer;
    }

    Set<String> of(Classroom classroom) {
        return db.sql("SELECT colleague_id FROM helpers WHERE class_code = ?")
                .param(classroom.code())
                .query(String.class)
                .set();
    }

    /**
     * Replaces the list of colleagues who help with the class. Ids of deleted colleagues are skipped. If the class has
     * been deleted, no helpers are stored.
     *
     * @return false if the web form identified by {@code formToken} was already submitted with these ids, in which case
     *     nothing is changed
     */
    boolean set(Classroom classroom, List<String> colleagueIds, String formToken) {
        String formId = Tokens.derived("helpers " + classroom.code() + formToken + colleagueIds);
        return DuplicateSubmitGuard.writeOnce(writer, formId, sql -> {
            sql.sql("DELETE FROM helpers WHERE class_code = ?")
                    .param(classroom.code())
                    .update();
            for (String id : colleagueIds.stream().filter(Tokens::isWellFormed).toList()) {
                sql.sql("""
                        INSERT INTO helpers (class_code, colleague_id)
                        SELECT code, id FROM classes, colleagues WHERE code = ? AND id = ? ON CONFLICT DO NOTHING
                        """).params(classroom.code(), id).update();
            }
        });
    }

    /**
     * Checks that the member of staff owns the class or helps with it. Anyone else gets the same 404 refusal as for a
     * class that does not exist.
     */
    ViewableClassroom admit(StaffMember member, Classroom classroom) {
        boolean isOwner = classroom.ownerId().equals(member.id());
        if (!isOwner && !of(classroom).contains(member.id())) {
            throw ClassroomRepository.unknown();
        }
        return new ViewableClassroom(classroom, isOwner);
    }
}
