package dev.labarcade.engine.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decodes text files in the encodings that users' editors and programs commonly write. */
public final class TextFileDecoder {

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private TextFileDecoder() {}

    /**
     * Decodes a file that is in UTF-8, UTF-16 with a byte-order mark, or Windows-1252. Returns the text without its
     * byte-order mark, or empty if the file is in none of these encodings.
     */
    public static Optional<String> decode(byte[] file) {
        boolean utf16 = isUtf16(file);
        boolean hasByteOrderMark = utf16 || startsWith(file, 0xEF, 0xBB, 0xBF);
        Optional<String> decoded = decodeStrictly(utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8, file);
        if (decoded.isEmpty() && !hasByteOrderMark) {
            decoded = decodeStrictly(WINDOWS, file);
        }
        return decoded.map(text -> text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    /** Decodes a file like {@link #decode}. If that fails, decodes it as UTF-8, replacing invalid bytes with U+FFFD. */
    public static String decodeAnyway(byte[] file) {
        return decode(file).orElseGet(() -> new String(file, StandardCharsets.UTF_8));
    }

    /**
     * Returns whether {@link #decode} has to assume Windows-1252 because the file is neither UTF-8 nor UTF-16. If the
     * file is really in another encoding, such as Windows-1251, the decoded text is garbled.
     */
    public static boolean isTakenForWindows1252(byte[] file) {
        return !isUtf16(file) && decodeStrictly(StandardCharsets.UTF_8, file).isEmpty();
    }

    /** Returns the text as it would be after being saved in Windows-1252, where unsupported characters become "?". */
    public static String asSavedInWindows1252(String text) {
        return new String(text.getBytes(WINDOWS), WINDOWS);
    }

    /** Converts a UTF-16 file to UTF-8, and returns any other file unchanged. */
    public static byte[] withoutUtf16(byte[] file) {
        return isUtf16(file) ? decodeAnyway(file).getBytes(StandardCharsets.UTF_8) : file;
    }

    private static boolean isUtf16(byte[] file) {
        return startsWith(file, 0xFF, 0xFE) || startsWith(file, 0xFE, 0xFF);
    }

    private static Optional<String> decodeStrictly(Charset charset, byte[] file) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(file)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    private static boolean startsWith(byte[] file, int... mark) {
        return file.length >= mark.length && IntStream.range(0, mark.length).allMatch(i -> (file[i] & 0xFF) == mark[i]);
    }
}
