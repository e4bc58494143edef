package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.process.CannotCheckException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** Converts between objects and the JSON files in the results folder's checker-records subfolder. */
final class JsonSerializer {
    private static final JSON FORMAT =
            JSON.builder().enable(JSON.Feature.PRETTY_PRINT_OUTPUT).build();

    private JsonSerializer() {}

    static byte[] write(Object value) {
        return FORMAT.asBytes(value);
    }

    static <T> T read(Class<T> type, byte[] content, Path file) {
        return parse(() -> FORMAT.beanFrom(type, content), file);
    }

    static Map<String, String> readMap(byte[] content, Path file) {
        return parse(() -> FORMAT.mapOfFrom(String.class, content), file);
    }

    private static <T> T parse(Supplier<T> parser, Path file) {
        try {
            return parser.get();
        } catch (JacksonException damaged) {
            throw new CannotCheckException("\"" + file
                    + "\" is damaged, or was written by a newer checker."
                    + " Restore it from a backup, or download the checker again.");
        }
    }
}
