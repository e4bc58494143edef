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
 * A game that a class is set to play or to write.
 *
 * @param ownTitle the teacher's; empty for the default
 * @param defaultTitle the game and its options, with a number if an earlier activity of the class has the same title
 * @param instructions the teacher's own few lines; may be empty
 * @param due in the teacher's time zone
 * @param revision how many times it has been stored, which is 0 for a new activity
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

    /** These names are stored, so they never change. Students do not see one that is planned. */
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

    /** When it is due, in words; empty if it has no such time. */
    public String dueText() {
        return due == null ? "" : "due " + timeText(due.toInstant());
    }

    /** A time in the zone that the activity's own is told in. */
    public String timeText(Instant time) {
        return TIME.format(time.atZone(due == null ? ZoneId.of("UTC") : due.getZone()));
    }

    /** A due time names a minute, and all of that minute is on time. */
    public boolean isLate(Instant time) {
        return due != null && time.truncatedTo(ChronoUnit.MINUTES).isAfter(due.toInstant());
    }

    /** Returns this activity under the id, status and revision of the old activity that it is to overwrite. */
    public Activity overwriting(Activity old) {
        return new Activity(
                old.id, requiredGame, ownTitle, defaultTitle, instructions, due, old.status, old.setAt, old.revision);
    }

    /** Returns a new activity with the same content as this activity, but with no due time and not yet open. */
    Activity plannedCopy(String newId) {
        return new Activity(newId, requiredGame, ownTitle, defaultTitle, instructions, null, Status.PLANNED, setAt, 0);
    }

    public Activity closed() {
        return new Activity(id, requiredGame, ownTitle, defaultTitle, instructions, due, Status.CLOSED, setAt, revision);
    }

    /** Tells the teacher in a sentence what the title does not say. It is empty if there is nothing to add. */
    public String details(Courseworks courseworks) {
        List<String> parts =
                ownTitle.isEmpty() ? requiredGame.conditions() : new ArrayList<>(List.of(requiredGame.details(courseworks)));
        if (due != null) {
            parts.add(dueText());
        }
        return parts.isEmpty() ? "" : StringUtils.capitalize(String.join(", ", parts)) + ".";
    }

    /** This one in the place of an earlier version of the same game, whose work goes on counting. */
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
