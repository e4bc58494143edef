package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;

/**
 * A class.
 *
 * @param ownerId a colleague's; empty for the installation's key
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
