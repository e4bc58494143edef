package dev.labarcade.classroom;

import dev.labarcade.engine.text.Text;
import dev.labarcade.play.player.Device;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Codes that people read off a screen and type. They have no vowels, and no two characters that look alike. */
public final class AccessCodes {

    /** Sixteen characters, so four bits each. */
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
     * The return code that a seat starts with. It follows from the cookie that joined, which the server never stores,
     * so that browser can be shown its code again although only a hash is kept.
     */
    public static String firstReturnCode(Device device, String playerId) {
        return derived("return code " + device.cookie() + " " + playerId, RETURN_LENGTH);
    }

    /** A code that is the same whenever the same form is sent. The text must hold a secret. */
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

    /** The code as it is stored: plain capitals, without the spaces and punctuation that people put in. */
    public static String normalise(String typed) {
        return Text.capitals(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("[\\p{Z}\\p{C}\\p{P}−<>]", "");
    }

    /** The code that was typed, or the one in a whole link that was pasted. */
    public static String inText(String typed) {
        Matcher link = JOIN_LINK.matcher(typed);
        return normalise(link.find() ? link.group(1) : typed);
    }

    public static boolean couldNameAClass(String code) {
        return code.matches("[A-Z0-9]{" + CLASS_LENGTH + "}");
    }

    /** The code in groups, as it is shown. */
    public static String grouped(String code) {
        return code.replaceAll("(.{" + GROUP + "})(?!$)", "$1-");
    }
}
