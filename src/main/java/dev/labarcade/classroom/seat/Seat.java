package dev.labarcade.classroom.seat;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.Times;
import dev.labarcade.system.Tokens;
import java.security.MessageDigest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A student's place in a class.
 *
 * @param label the teacher's private note of who this is
 * @param handSince when the hand went up, if it is up
 * @param fileEnding that of their language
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

    /** The return code, if this is the browser that joined and the teacher has not replaced the code since. */
    public Optional<String> returnCodeFor(Device device) {
        String firstCode = AccessCodes.firstReturnCode(device, playerId);
        return hasReturnCode(firstCode) ? Optional.of(firstCode) : Optional.empty();
    }

    public boolean hasReturnCode(String code) {
        return Tokens.hash(code).equals(returnHash);
    }

    /** Where the checker sends this student's reports. It gives no other right, and goes with the return code. */
    public String reportPath() {
        return "/report/" + playerId + "/" + reportKey();
    }

    private String reportKey() {
        return Tokens.derived("report " + returnHash);
    }

    boolean hasReportKey(String key) {
        return MessageDigest.isEqual(DigestUtils.sha256(key), DigestUtils.sha256(reportKey()));
    }

    /** Changes with the return code, and may be put on a page. */
    public String codeVersion() {
        return Tokens.derived(returnHash);
    }
}
