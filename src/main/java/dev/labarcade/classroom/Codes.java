package dev.labarcade.classroom;

import dev.labarcade.engine.Text;
import dev.labarcade.play.Device;
import dev.labarcade.system.Tokens;
import java.text.Normalizer;

/** Codes that people read off a screen and type. They have no vowels, and no two characters that look alike. */
final class Codes {

    /** Sixteen characters, so four bits each. */
    private static final String ALPHABET = "DFHJKMNPRTWX3479";

    private static final int GROUP = 4;

    static final int CLASS_LENGTH = 8;
    static final int RETURN_LENGTH = 16;

    private Codes() {}

    static String random(int length) {
        return spell(Tokens.randomBytes(length), length);
    }

    /**
     * The return code that a seat starts with. It follows from the cookie that joined, which the server never stores,
     * so that browser can be shown its code again although only a hash is kept.
     */
    static String firstReturnCode(Device device, String playerId) {
        return spell(Tokens.digest("return code " + device.cookie() + " " + playerId), RETURN_LENGTH);
    }

    private static String spell(byte[] bytes, int length) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < length; i++) {
            code.append(ALPHABET.charAt(Math.floorMod(bytes[i], ALPHABET.length())));
        }
        return code.toString();
    }

    /** The code as it is stored: plain capitals, without the spaces and dashes that people put in. */
    static String normalise(String typed) {
        return Text.capitals(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("[\\p{Z}\\p{C}\\p{Pd}−_]", "");
    }

    /** The code in groups, as it is shown. */
    static String grouped(String code) {
        return code.replaceAll("(.{" + GROUP + "})(?!$)", "$1-");
    }
}
