package dev.labarcade.classroom;

import dev.labarcade.play.Device;
import dev.labarcade.system.limits.Budget;
import java.util.Optional;
import java.util.function.Supplier;

/** Limits wrong guesses at a secret. The browser pays first, so that one guesser leaves the school's address open. */
record Guesses(Budget ofDevice, Budget ofAddress) {

    /** Makes a guess, if the budgets allow another. A right one costs nothing. */
    <T> Optional<T> attempt(Device device, String address, Supplier<Optional<T>> guess) {
        charge(device, address);
        Optional<T> found = guess.get();
        if (found.isPresent()) {
            ofDevice.refund(device.hash(), 1);
            ofAddress.refund(address, 1);
        }
        return found;
    }

    void charge(Device device, String address) {
        ofDevice.take(device.hash(), 1);
        ofAddress.take(address, 1);
    }
}
