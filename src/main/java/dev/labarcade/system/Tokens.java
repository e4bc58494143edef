package dev.labarcade.system;

import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Creates unguessable tokens for ids and cookies, and the hashes that are stored in place of secrets. */
public final class Tokens {

    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();
    private static final Pattern TOKEN_FORMAT = Pattern.compile("[A-Za-z0-9_-]{22}");

    private Tokens() {}

    /** Returns a new token of 128 random bits, encoded so that it is safe in a URL or a cookie. */
    public static String fresh() {
        return BASE64.encodeToString(KeyGenerators.secureRandom(16).generateKey());
    }

    /**
     * Returns a token made by hashing the text. The same text always gives the same token, and the token does not
     * reveal the text.
     */
    public static String derived(String text) {
        return BASE64.encodeToString(Arrays.copyOf(DigestUtils.sha256(text), 16));
    }

    public static boolean isWellFormed(String token) {
        return TOKEN_FORMAT.matcher(token).matches();
    }

    /**
     * Returns the SHA-256 hash of a secret. A slow password hash is not needed as long as the secret is long and
     * random.
     */
    public static String hash(String secret) {
        return BASE64.encodeToString(DigestUtils.sha256(secret));
    }
}
