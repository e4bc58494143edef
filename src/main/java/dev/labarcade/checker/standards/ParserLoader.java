package dev.labarcade.checker.standards;

import dev.labarcade.checker.build.Language;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.treesitter.TSParser;

/** Loads the parser for each language. The parsers are native libraries, so they may not load on every computer. */
public final class ParserLoader {

    private ParserLoader() {}

    static LanguageSyntax syntaxOf(Language language) {
        return switch (language) {
            case C, CPP -> new CSyntax(language == Language.CPP);
            case JAVA -> new JavaSyntax();
            case PYTHON -> new PythonSyntax();
        };
    }

    /** Returns a message for the user if the language's parser cannot be loaded, or empty if the parser works. */
    public static Optional<String> problemWith(Language language) {
        try {
            new TSParser().setLanguage(syntaxOf(language).grammar());
            return Optional.empty();
        } catch (LinkageError | RuntimeException failure) {
            return Optional.of("The standards are unknown, because the parser could not be loaded: "
                    + ExceptionUtils.getRootCause(failure).getMessage()
                    + ". To unpack it somewhere else, start Java with -Dtree-sitter-lib=FOLDER.");
        }
    }
}
