package dev.labarcade.system;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;

/** Makes the random names that nobody may guess, and the hashes that are stored in their place. */
public final class Tokens {

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();
    private static final Pattern SHAPE = Pattern.compile("[A-Za-z0-9_-]{22}");

    private Tokens() {}

    /** 128 random bits, fit for an address or a cookie. */
    public static String fresh() {
        return BASE64.encodeToString(randomBytes(16));
    }

    /** A token that is the same for the same text, and gives the text away to nobody. */
    public static String derived(String text) {
        return BASE64.encodeToString(Arrays.copyOf(digest(text), 16));
    }

    public static boolean isWellFormed(String token) {
        return SHAPE.matcher(token).matches();
    }

    public static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    /** A fast hash, which is enough for a secret that is long and random. */
    public static String hash(String secret) {
        return BASE64.encodeToString(digest(secret));
    }

    public static byte[] digest(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256.", e);
        }
    }
}
