package dev.tsubu.demos.draw;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.render.Picture;
import dev.tsubu.render.context.Offscreen;
import dev.tsubu.render.gl.Framebuffer;

/** Takes pictures of a playing scene, with no window. */
public final class Photographer implements AutoCloseable {
    /** The height in pixels at which a point is a pixel. Labels and lines scale with the picture, within reason. */
    private static final float USUAL_HEIGHT = 640;

    private final Offscreen context = Offscreen.open();
    private final Framebuffer target;
    private final SceneRenderer renderer;

    public Photographer(int width, int height, boolean afterglow) {
        try {
            target = new Framebuffer(width, height);
            renderer = new SceneRenderer();
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
        renderer.setAfterglow(afterglow);
    }

    /** Draws a frame without reading it back, so that it adds to the afterglow. */
    public void expose(Play play) {
        target.bind();
        renderer.draw(
                play,
                SceneRenderer.cameraFor(play.scene().view()),
                Math.max(0.7f, target.height() / USUAL_HEIGHT),
                sketch -> {});
    }

    /** The same, but waits until it is drawn, and returns the nanoseconds that went to handing columns over. */
    public long exposeFully(Play play) {
        expose(play);
        return renderer.finish();
    }

    public Picture take(Play play) {
        expose(play);
        return Picture.capture();
    }

    @Override
    public void close() {
        renderer.close();
        target.close();
        context.close();
    }
}
