package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.Tokens;
import java.security.MessageDigest;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A student's place in a class.
 *
 * @param label the teacher's private note of who the student is
 * @param handSince when the student raised their hand, in microseconds since the epoch, or null if the hand is down
 * @param fileEnding the file ending of the student's programming language, such as "py"
 */
public record Seat(
        String playerId,
        String classCode,
        String alias,
        String label,
        String returnHash,
        @Nullable Long handSince,
        String fileEnding) {

    public boolean handIsUp() {
        return handSince != null;
    }

    public String teacherPath() {
        return "/teacher/classes/" + classCode + "/students/" + playerId;
    }

    /**
     * Returns the code that the student can type to sign back in to the class.
     *
     * <p>The database holds only a hash of the code, so the code is recomputed from the cookie of {@code device}. This
     * works only for the browser in which the student first joined, and only until the teacher replaces the code.
     * Otherwise the result is empty.
     */
    public Optional<String> returnCodeFor(Device device) {
        String firstCode = AccessCodes.firstReturnCode(device, playerId);
        return hasReturnCode(firstCode) ? Optional.of(firstCode) : Optional.empty();
    }

    public boolean hasReturnCode(String code) {
        return Tokens.hash(code).equals(returnHash);
    }

    /**
     * Returns the secret path to which the checker posts this student's reports. Knowing the path allows nothing except
     * posting reports. The path changes when the teacher gives the student a new return code.
     */
    public String reportPath() {
        return "/report/" + playerId + "/" + reportKey();
    }

    private String reportKey() {
        return Tokens.derived("report " + returnHash);
    }

    boolean hasReportKey(String key) {
        return MessageDigest.isEqual(DigestUtils.sha256(key), DigestUtils.sha256(reportKey()));
    }

    /**
     * Returns a value that changes whenever the student's return code changes. The code cannot be worked out from the
     * value, so the value is safe to put in a page.
     */
    public String codeVersion() {
        return Tokens.derived(returnHash);
    }
}
