package dev.labarcade.engine.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads text as people's editors and programs write it. */
public final class TextFiles {

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private TextFiles() {}

    /** The text without its byte-order mark, if it is UTF-8, UTF-16 with such a mark, or Windows-1252. */
    public static Optional<String> decode(byte[] file) {
        boolean utf16 = isUtf16(file);
        boolean marked = utf16 || startsWith(file, 0xEF, 0xBB, 0xBF);
        return strictly(utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8, file)
                .or(() -> marked ? Optional.empty() : strictly(WINDOWS, file))
                .map(text -> text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    /** Decodes a file. If no encoding fits, returns as much as can be read as UTF-8. */
    public static String decodeAnyway(byte[] file) {
        return decode(file).orElseGet(() -> new String(file, StandardCharsets.UTF_8));
    }

    /** Whether it is read as Windows-1252, for want of being Unicode. Another code page then comes out garbled. */
    public static boolean isTakenForWindows1252(byte[] file) {
        return !isUtf16(file) && strictly(StandardCharsets.UTF_8, file).isEmpty();
    }

    /** Returns what is left of a text once it is saved in Windows-1252, which has question marks for the letters that it lacks. */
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

    private static Optional<String> strictly(Charset charset, byte[] file) {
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
