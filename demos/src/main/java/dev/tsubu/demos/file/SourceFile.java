package dev.tsubu.demos.file;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles one Java file in memory. */
final class SourceFile {
    private static final int ERRORS_SHOWN = 3;

    private SourceFile() {}

    /** Returns its classes, as they come in the text and in a loader of their own, or throws with the compiler's first errors. */
    static List<Class<?>> compile(Path file, List<Path> jars, ClassLoader parent) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IllegalStateException("Running " + file + " needs a JDK, and this Java has no compiler");
        }
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
        JavaFileObject source = new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
                return true;
            }
        };
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        String classPath = Stream.concat(
                        Stream.of(System.getProperty("java.class.path")),
                        jars.stream().map(Path::toString))
                .collect(Collectors.joining(File.pathSeparator));
        try (JavaFileManager files =
                new InMemory(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8), classes)) {
            if (!compiler.getTask(
                            null,
                            files,
                            errors,
                            List.of("-g", "-parameters", "-proc:none", "-cp", classPath),
                            null,
                            List.of(source))
                    .call()) {
                throw new IllegalArgumentException(errors.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                        .limit(ERRORS_SHOWN)
                        .map(each -> file + ":" + each.getLineNumber() + ": "
                                + each.getMessage(Locale.ROOT)
                                        .replaceAll("\\s*\\R\\s*", "; ")
                                        .replaceAll(" +", " "))
                        .collect(Collectors.joining(". ")));
            }
        }
        Loader loader = new Loader(parent);
        classes.forEach((name, bytes) -> loader.compiled.put(name, bytes.toByteArray()));
        return classes.keySet().stream()
                .sorted(Comparator.comparing(name -> text.indexOf("class " + name.replaceAll(".*[.$]", "") + " ")))
                .<Class<?>>map(loader::own)
                .toList();
    }

    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, ByteArrayOutputStream> classes;

        InMemory(JavaFileManager standard, Map<String, ByteArrayOutputStream> classes) {
            super(standard);
            this.classes = classes;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(name, absent -> new ByteArrayOutputStream());
                }
            };
        }
    }

    /** Its own classes come before its parent's, so a changed copy of a built-in scene is the one that runs. */
    private static final class Loader extends ClassLoader {
        final Map<String, byte[]> compiled = new HashMap<>();

        Loader(ClassLoader parent) {
            super(parent);
        }

        synchronized Class<?> own(String name) {
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = requireNonNull(compiled.get(name));
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return compiled.containsKey(name) ? own(name) : super.loadClass(name, resolve);
        }
    }
}
