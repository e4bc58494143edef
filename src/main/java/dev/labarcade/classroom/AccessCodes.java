package dev.labarcade.classroom;

import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.play.player.Device;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.keygen.KeyGenerators;

/**
 * Creates and parses the codes that people read off a screen and type: class codes, teachers' keys, and the return
 * codes with which students get back into a class. The codes have no vowels, and no two characters that look alike.
 */
public final class AccessCodes {

    /** The alphabet has sixteen characters, so each character of a code carries four bits. */
    private static final String ALPHABET = "DFHJKMNPRTWX3479";

    private static final int GROUP = 4;
    private static final Pattern JOIN_LINK = Pattern.compile("(?i)/join/?(?:\\?code=|/)([\\w-]+)");

    public static final int CLASS_LENGTH = 8;
    public static final int RETURN_LENGTH = 16;

    private AccessCodes() {}

    public static String random(int length) {
        return spell(KeyGenerators.secureRandom(length).generateKey(), length);
    }

    /**
     * Returns the first "return code" of a student who joins a class. The student types it to sign in again later.
     *
     * <p>The server never stores it in readable form. Instead, the server recomputes it from the browser's cookie, so
     * only the browser that joined can display it again.
     */
    public static String firstReturnCode(Device device, String playerId) {
        return derived("return code " + device.cookie() + " " + playerId, RETURN_LENGTH);
    }

    /**
     * Derives a code from the text. The same text always gives the same code, so submitting a web form twice does not
     * create two codes. The text must include a secret, or the code could be guessed.
     */
    public static String derived(String text, int length) {
        return spell(DigestUtils.sha256(text), length);
    }

    private static String spell(byte[] bytes, int length) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < length; i++) {
            code.append(ALPHABET.charAt(Math.floorMod(bytes[i], ALPHABET.length())));
        }
        return code.toString();
    }

    /** Converts a typed code to its stored form, which is in capitals and has no spaces or punctuation. */
    public static String normalise(String typed) {
        return TextUtils.capitals(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("[\\p{Z}\\p{C}\\p{P}−<>]", "");
    }

    /** Returns the normalised code from what a user entered, which may be the code itself or a whole join link. */
    public static String inText(String typed) {
        Matcher link = JOIN_LINK.matcher(typed);
        return normalise(link.find() ? link.group(1) : typed);
    }

    public static boolean couldNameAClass(String code) {
        return code.matches("[A-Z0-9]{" + CLASS_LENGTH + "}");
    }

    /** Formats a code for display, with a hyphen after every four characters. */
    public static String grouped(String code) {
        return code.replaceAll("(.{" + GROUP + "})(?!$)", "$1-");
    }
}
