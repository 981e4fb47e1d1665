package dev.tsubu.render.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetAttribLocation;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lwjgl.opengl.GL43C;

/** A linked program, from the resources {@code NAME.vert} and {@code NAME.frag} beside this class. */
public final class Shader implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("#include (\\S+)");

    private final int program = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();

    /** Compiles it with each of the given words defined for the preprocessor. */
    public Shader(String name, Collection<String> defines) {
        String header = defines.stream()
                .map(word -> "#define " + word + "\n")
                .collect(Collectors.joining("", "#version 330 core\n", ""));
        attach(GL_VERTEX_SHADER, name + ".vert", header + read("common.glsl") + read(name + ".vert"));
        attach(GL_FRAGMENT_SHADER, name + ".frag", header + read("common.glsl") + read(name + ".frag"));
        link(name);
    }

    private Shader() {}

    /** Compiles a compute shader, which needs OpenGL 4.3. */
    public static Shader compute(String source) {
        Shader shader = new Shader();
        shader.attach(GL43C.GL_COMPUTE_SHADER, "of a formula", "#version 430 core\n" + source);
        shader.link("of a formula");
        return shader;
    }

    private void link(String name) {
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw abandon(name + " did not link: " + glGetProgramInfoLog(program));
        }
    }

    private void attach(int kind, String resource, String source) {
        int shader = glCreateShader(kind);
        glShaderSource(shader, source);
        glCompileShader(shader);
        // It lasts as long as the program that it is attached to.
        glAttachShader(program, shader);
        glDeleteShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw abandon(resource + " did not compile: " + glGetShaderInfoLog(shader));
        }
    }

    private IllegalStateException abandon(String why) {
        close();
        return new IllegalStateException("The shader " + why);
    }

    /** Returns the text of a resource beside this class, with what it includes. */
    public static String read(String resource) {
        try (InputStream in = requireNonNull(Shader.class.getResourceAsStream(resource), resource)) {
            return INCLUDE.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(line -> Matcher.quoteReplacement(read(line.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void use() {
        glUseProgram(program);
    }

    /** Returns a uniform's location, or −1, which OpenGL ignores, if this variant does not use it. */
    public int uniform(String name) {
        return locations.computeIfAbsent(name, key -> glGetUniformLocation(program, key));
    }

    /** Returns an attribute's location, or −1 if this variant does not use it. */
    public int attribute(String name) {
        return locations.computeIfAbsent(name, key -> glGetAttribLocation(program, key));
    }

    @Override
    public void close() {
        glDeleteProgram(program);
    }
}
