package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;

/**
 * A teacher's class. Students join it by entering its code.
 *
 * @param locked whether new students are prevented from joining
 * @param ownerId the id of the teacher who owns the class, or empty if the owner is the site's main teacher
 */
public record Classroom(String code, String name, boolean locked, String ownerId) {

    public String shownCode() {
        return AccessCodes.grouped(code);
    }

    public String joinPath() {
        return "/join/" + code;
    }

    public String teacherPath() {
        return "/teacher/classes/" + code;
    }
}
