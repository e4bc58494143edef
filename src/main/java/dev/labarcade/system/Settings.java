package dev.labarcade.system;

import dev.labarcade.engine.text.Text;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code ARCADE_*} settings.
 *
 * @param dataDir the folder of the SQLite file
 * @param teacherKey empty if the key is to be generated
 * @param publicUrl the address that students use; empty for the one that each request came by
 * @param retentionDays how long a run is kept after its last move
 */
@ConfigurationProperties("arcade")
public record Settings(
        @DefaultValue("./data") String dataDir,
        @DefaultValue("") String teacherKey,
        @DefaultValue("") String publicUrl,
        @DefaultValue("true") boolean limitsEnabled,
        @DefaultValue("365") int retentionDays) {

    /** The property that is set when the application is started for one job on existing data, and not to serve. */
    public static final String CHORE = "arcade.chore";

    private static final int MIN_KEY_LENGTH = 16;
    private static final int MAX_RETENTION_DAYS = 36_500;

    public Settings {
        teacherKey = Text.tidy(teacherKey);
        publicUrl = publicUrl.strip().replaceAll("/+$", "");
        if (!teacherKey.isEmpty() && Text.length(teacherKey) < MIN_KEY_LENGTH) {
            throw new StartupProblem("ARCADE_TEACHER_KEY is too short. Give it " + MIN_KEY_LENGTH
                    + " characters or more, or leave it unset to have one generated.");
        }
        if (!publicUrl.isEmpty() && !publicUrl.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new StartupProblem(
                    "ARCADE_PUBLIC_URL is not a web address. Write it like http://games.example.org:8080.");
        }
        if (retentionDays < 1 || retentionDays > MAX_RETENTION_DAYS) {
            throw new StartupProblem(
                    "ARCADE_RETENTION_DAYS is out of range. Set it from 1 to " + MAX_RETENTION_DAYS + ".");
        }
    }

    /** Leaves out the key, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Settings[dataDir=" + dataDir + ", publicUrl=" + publicUrl + "]";
    }
}
