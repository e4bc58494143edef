package dev.labarcade.system;

import dev.labarcade.engine.text.TextUtils;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings that come from the {@code ARCADE_*} environment variables.
 *
 * @param dataDir the folder that holds the SQLite file
 * @param teacherKey the key that the teacher signs in with, or an empty string to have a key generated
 * @param publicUrl the address that students use, or an empty string to take the address from each request
 * @param retentionDays how many days a run is kept after its last move
 */
@ConfigurationProperties("arcade")
public record Settings(
        @DefaultValue("./data") String dataDir,
        @DefaultValue("") String teacherKey,
        @DefaultValue("") String publicUrl,
        @DefaultValue("true") boolean limitsEnabled,
        @DefaultValue("365") int retentionDays) {

    /**
     * The name of the property that is set when the application starts only to run a maintenance task, such as a
     * backup, on existing data.
     */
    public static final String MAINTENANCE_TASK = "arcade.chore";

    private static final int MIN_KEY_LENGTH = 16;
    private static final int MAX_RETENTION_DAYS = 36_500;

    public Settings {
        teacherKey = TextUtils.tidy(teacherKey);
        publicUrl = publicUrl.strip().replaceAll("/+$", "");
        if (!teacherKey.isEmpty() && TextUtils.length(teacherKey) < MIN_KEY_LENGTH) {
            throw new StartupException("ARCADE_TEACHER_KEY is too short. Give it " + MIN_KEY_LENGTH
                    + " characters or more, or leave it unset to have one generated.");
        }
        if (!publicUrl.isEmpty() && !publicUrl.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new StartupException(
                    "ARCADE_PUBLIC_URL is not a web address. Write it like http://games.example.org:8080.");
        }
        if (retentionDays < 1 || retentionDays > MAX_RETENTION_DAYS) {
            throw new StartupException(
                    "ARCADE_RETENTION_DAYS is out of range. Set it from 1 to " + MAX_RETENTION_DAYS + ".");
        }
    }

    /** Describes the settings without the teacher key, so that the key cannot end up in a log. */
    @Override
    public String toString() {
        return "Settings[dataDir=" + dataDir + ", publicUrl=" + publicUrl + "]";
    }
}
