package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.Codes;

/** A class. */
public record Classroom(String code, String name, boolean locked) {

    public String shownCode() {
        return Codes.grouped(code);
    }

    public String joinPath() {
        return "/join/" + code;
    }

    public String teacherPath() {
        return "/teacher/classes/" + code;
    }
}
