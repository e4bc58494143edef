package dev.labarcade.classroom.activity;

import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Setup;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * A task that a teacher gives to a class of students: either to play a game or to program it.
 *
 * @param ownTitle the title that the teacher typed, or empty if the default title is used
 * @param defaultTitle a title made from the game's name and options. It ends with a number, such as "(2)", if an
 *     earlier activity of the class has the same title.
 * @param instructions the teacher's instructions, which may be empty
 * @param due the due time in the teacher's time zone, or null if there is none
 * @param revision how many times the activity has been saved, which is 0 for a new activity
 */
public record Activity(
        String id,
        ActivityGame requiredGame,
        String ownTitle,
        String defaultTitle,
        String instructions,
        @Nullable ZonedDateTime due,
        Status status,
        Instant setAt,
        int revision) {

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm z", Locale.ENGLISH);

    /**
     * The state of an activity. Students do not see a planned activity. The constants' names are stored in the
     * database, so they must not change.
     */
    public enum Status {
        PLANNED,
        OPEN,
        CLOSED
    }

    public Setup setup() {
        return requiredGame.setup();
    }

    public boolean isWritten() {
        return requiredGame.isWritten();
    }

    public boolean isOpen() {
        return status == Status.OPEN;
    }

    public String title() {
        return ownTitle.isEmpty() ? defaultTitle : ownTitle;
    }

    /** Returns a text such as "due Wed 31 Jan 2001, 17:00 CET", or an empty string if the activity has no due time. */
    public String dueText() {
        return due == null ? "" : "due " + timeText(due.toInstant());
    }

    /** Formats a time in the time zone of the activity's due time, or in UTC if there is no due time. */
    public String timeText(Instant time) {
        return TIME.format(time.atZone(due == null ? ZoneId.of("UTC") : due.getZone()));
    }

    /**
     * Returns whether the time is after the due time. Seconds are ignored, so 17:00:59 is on time for work due at
     * 17:00.
     */
    public boolean isLate(Instant time) {
        return due != null && time.truncatedTo(ChronoUnit.MINUTES).isAfter(due.toInstant());
    }

    /**
     * Returns a copy of this activity with the id, status, creation time and revision of {@code old}. Saving the copy
     * therefore overwrites {@code old}.
     */
    public Activity overwriting(Activity old) {
        return new Activity(
                old.id, requiredGame, ownTitle, defaultTitle, instructions, due, old.status, old.setAt, old.revision);
    }

    /** Returns a new activity with the same content as this activity, but with no due time and not yet open. */
    Activity plannedCopy(String newId) {
        return new Activity(newId, requiredGame, ownTitle, defaultTitle, instructions, null, Status.PLANNED, setAt, 0);
    }

    public Activity closed() {
        return new Activity(
                id, requiredGame, ownTitle, defaultTitle, instructions, due, Status.CLOSED, setAt, revision);
    }

    /**
     * Returns a sentence for the teacher with details that the title leaves out, such as the due time. Returns an empty
     * string if there are no details to add.
     */
    public String details(Courseworks courseworks) {
        List<String> parts = ownTitle.isEmpty()
                ? requiredGame.conditions()
                : new ArrayList<>(List.of(requiredGame.details(courseworks)));
        if (due != null) {
            parts.add(dueText());
        }
        return parts.isEmpty() ? "" : StringUtils.capitalize(String.join(", ", parts)) + ".";
    }

    /**
     * Returns a copy of this activity to be saved in place of {@code old}. The teacher may have reworded the game's
     * messages while editing. The copy still accepts work done with the earlier messages, so students keep their
     * credit.
     */
    public Activity asRevisionOf(Activity old) {
        return new Activity(
                old.id,
                requiredGame.withWordingsOf(old.requiredGame),
                ownTitle,
                defaultTitle,
                instructions,
                due,
                old.status,
                old.setAt,
                old.revision);
    }
}
