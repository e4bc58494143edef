package dev.labarcade.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads UTF-8 text files from the classpath. */
public final class ClasspathResources {

    private ClasspathResources() {}

    public static String read(String path) {
        try (InputStream file = ClasspathResources.class.getResourceAsStream("/" + path)) {
            if (file == null) {
                throw new IllegalStateException("The resource " + path + " is missing.");
            }
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new IllegalStateException("The resource " + path + " cannot be read.", e);
        }
    }
}
