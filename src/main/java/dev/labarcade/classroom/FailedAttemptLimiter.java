package dev.labarcade.classroom;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.RateLimit;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Limits wrong guesses at an access code, both per browser and per network address. Guesses from a browser that is
 * already blocked do not count towards the address's limit. Otherwise one student could lock out a whole school that
 * shares an address.
 */
public record FailedAttemptLimiter(RateLimit ofDevice, RateLimit ofAddress) {

    /**
     * Looks up an access code that a user typed. Throws instead if too many wrong codes have come from the user's
     * browser or IP address.
     *
     * @param guess performs the lookup, and returns empty if the code is wrong
     */
    public <T> Optional<T> attempt(Device device, Supplier<Optional<T>> guess) {
        charge(device);
        Optional<T> found = guess.get();
        if (found.isPresent()) {
            ofDevice.refund(device.hash(), 1);
            ofAddress.refund(device.address(), 1);
        }
        return found;
    }

    public void charge(Device device) {
        ofDevice.take(device.hash(), 1);
        ofAddress.take(device.address(), 1);
    }
}
