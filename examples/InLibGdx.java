package examples;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.tsubu.engine.Simulation;
import dev.tsubu.render.ParticleRenderer;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.libgdx.LibGdxLoader;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A libGDX game that draws a wall, then its old torch effect through Tsubu, then a railing in front. Run it in this
 * folder. An argument is a PNG to save after a second, and then it quits.
 */
public final class InLibGdx extends ApplicationAdapter {
    private final Effect torch;
    private final String[] args;
    private final Simulation particles = Tsubu.in2D().build();
    private ParticleRenderer renderer;
    private OrthographicCamera camera;
    private SpriteBatch batch;
    private Texture block;

    private InLibGdx(Effect torch, String[] args) {
        this.torch = torch;
        this.args = args;
    }

    public static void main(String[] args) throws IOException {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(640, 360);
        window.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        window.disableAudio(true);
        new Lwjgl3Application(new InLibGdx(new LibGdxLoader().load(Path.of("assets/torch.p")), args), window);
    }

    @Override
    public void create() {
        camera = new OrthographicCamera(640, 360);
        batch = new SpriteBatch();
        Pixmap white = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        white.drawPixel(0, 0, -1);
        block = new Texture(white);
        white.dispose();

        renderer = new ParticleRenderer();
        for (int x = -200; x <= 200; x += 200) {
            torch.play(particles).at(x, -60, 0);
        }
    }

    @Override
    public void render() {
        ScreenUtils.clear(Color.BLACK);
        batch.setProjectionMatrix(camera.combined);
        batch.begin();
        batch.setColor(0, 0.1f, 0.2f, 1);
        batch.draw(block, -300, -160, 600, 320);
        batch.flush();

        particles.update(Gdx.graphics.getDeltaTime());
        renderer.draw(particles, camera.combined.val);

        batch.setColor(0, 0.4f, 0.4f, 1);
        batch.draw(block, -300, -20, 600, 12);
        batch.end();

        if (args.length > 0 && particles.time() >= 1) {
            PixmapIO.writePNG(Gdx.files.absolute(args[0]), Pixmap.createFromFrameBuffer(0, 0, 640, 360), -1, true);
            Gdx.app.exit();
        }
    }

    @Override
    public void dispose() {
        renderer.close();
        particles.close();
        batch.dispose();
        block.dispose();
    }
}
