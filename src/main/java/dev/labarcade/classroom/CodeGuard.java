package dev.labarcade.classroom;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.play.Device;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Slows down the guessing of codes, without letting one guesser keep a whole school out. */
@Component
class CodeGuard {

    private record CodeAt(String address, String code) {}

    private final Budget wrongOfDevice;
    private final Budget wrongOfAddress;

    /** Class codes that were right at an address. Going on accepting those there tells a guesser next to nothing. */
    private final Cache<CodeAt, Boolean> inUse = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofHours(12))
            .build();

    CodeGuard(Limits limits) {
        this.wrongOfDevice = limits.budget("wrong codes from this browser", 10, 10);
        this.wrongOfAddress = limits.budget("wrong codes from one address", 600, 600);
    }

    /** Looks a class code up, if the budgets allow another guess. A right one costs nothing. */
    Optional<Classroom> tryClassCode(
            Device device, String address, String code, Function<String, Optional<Classroom>> lookUp) {

        if (inUse.getIfPresent(new CodeAt(address, code)) != null) {
            return lookUp.apply(code);
        }
        wrongOfDevice.take(device.hash(), 1);
        wrongOfAddress.take(address, 1);
        Optional<Classroom> found = lookUp.apply(code);
        if (found.isPresent()) {
            wrongOfDevice.refund(device.hash(), 1);
            wrongOfAddress.refund(address, 1);
            noteKnownAt(address, found.get());
        }
        return found;
    }

    /** Also for the teacher's address, which is likely the students' too: the code then holds before anyone has joined. */
    void noteKnownAt(String address, Classroom classroom) {
        inUse.put(new CodeAt(address, classroom.code()), true);
    }

    /** A return code is too long to guess at any rate, so a right one is never held up. */
    void noteWrongReturnCode(Device device, String address) {
        wrongOfDevice.take(device.hash(), 1);
        wrongOfAddress.take(address, 1);
    }
}
