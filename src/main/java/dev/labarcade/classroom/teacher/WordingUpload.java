package dev.labarcade.classroom.teacher;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextFileDecoder;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import org.springframework.web.multipart.MultipartFile;

/**
 * A file with the teacher's own texts for a game's messages, uploaded with the activity form.
 *
 * @param text the file's text, or empty if no file was chosen
 * @param mayBeGarbled whether the file was not Unicode and had to be read as Windows-1252
 */
record WordingUpload(Optional<String> text, boolean mayBeGarbled) {

    static final WordingUpload NONE = new WordingUpload(Optional.empty(), false);

    static WordingUpload of(@Nullable MultipartFile file) throws IOException {
        if (file == null) {
            return NONE;
        }
        // A browser sends an empty part without a file name if no file was chosen.
        if (file.isEmpty() && !StringUtils.hasLength(file.getOriginalFilename())) {
            return NONE;
        }
        return new WordingUpload(
                Optional.of(TextFileDecoder.decodeAnyway(file.getBytes())),
                TextFileDecoder.isTakenForWindows1252(file.getBytes()));
    }

    void requireNotBlank() {
        if (text.isPresent() && text.get().isBlank()) {
            throw new BadInputException("The file with the wording is empty. Save it again, and choose it once more.");
        }
    }
}
