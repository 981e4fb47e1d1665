package dev.tsubu.bench.peer;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;

/** Gives libGDX what it needs to draw in the current OpenGL context, without a window of its own. */
public final class GdxHost {
    private GdxHost() {}

    /** Returns a batch of the largest size, which is the fastest. */
    public static SpriteBatch start(int width, int height) {
        GdxNativesLoader.load();
        try {
            Constructor<?> binding =
                    Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
            binding.setAccessible(true);
            Gdx.gl30 = (GL30) binding.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("libGDX's OpenGL binding did not load", e);
        }
        Gdx.gl = Gdx.gl30;
        Gdx.gl20 = Gdx.gl30;
        Gdx.app = answering(
                Application.class,
                Map.of("getType", Application.ApplicationType.Desktop, "hashCode", 0, "equals", true));
        Gdx.graphics =
                answering(Graphics.class, Map.of("getWidth", width, "getHeight", height, "supportsExtension", true));
        return new SpriteBatch(8191);
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> answers.get(method.getName())));
    }
}
