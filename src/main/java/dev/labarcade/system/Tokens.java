package dev.labarcade.system;

import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Makes the random names that nobody may guess, and the hashes that are stored in their place. */
public final class Tokens {

    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();
    private static final Pattern TOKEN_FORMAT = Pattern.compile("[A-Za-z0-9_-]{22}");

    private Tokens() {}

    /** 128 random bits, fit for an address or a cookie. */
    public static String fresh() {
        return BASE64.encodeToString(KeyGenerators.secureRandom(16).generateKey());
    }

    /** A token that is the same for the same text, and gives the text away to nobody. */
    public static String derived(String text) {
        return BASE64.encodeToString(Arrays.copyOf(DigestUtils.sha256(text), 16));
    }

    public static boolean isWellFormed(String token) {
        return TOKEN_FORMAT.matcher(token).matches();
    }

    /** A fast hash, which is enough for a secret that is long and random. */
    public static String hash(String secret) {
        return BASE64.encodeToString(DigestUtils.sha256(secret));
    }
}
