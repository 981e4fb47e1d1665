package dev.tsubu.bench.peer;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.utils.Array;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.reflect.FieldUtils;

/** A libGDX effect that needs no application, and whose particles can be read. */
public final class GdxEffect extends ParticleEffect {
    /** Loads one with sprites that have no texture. */
    public GdxEffect(byte[] contents) {
        loadEmitters(new FileHandle("effect") {
            @Override
            public InputStream read() {
                return new ByteArrayInputStream(contents);
            }
        });
        for (ParticleEmitter emitter : getEmitters()) {
            Sprite sprite = new Sprite();
            sprite.setSize(32, 32);
            sprite.setOriginCenter();
            emitter.setSprites(Array.with(sprite));
        }
    }

    @Override
    protected ParticleEmitter newEmitter(BufferedReader reader) throws IOException {
        return new Open(reader);
    }

    /** Returns the particles of an emitter that are alive. */
    public List<Sprite> particlesOf(int emitter) {
        return ((Open) getEmitters().get(emitter)).alive();
    }

    private static final class Open extends ParticleEmitter {
        private static final Field ACTIVE = FieldUtils.getDeclaredField(ParticleEmitter.class, "active", true);

        Open(BufferedReader reader) throws IOException {
            super(reader);
        }

        List<Sprite> alive() {
            boolean[] active;
            try {
                active = (boolean[]) ACTIVE.get(this);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("libGDX keeps its live particles in another way", e);
            }
            List<Sprite> alive = new ArrayList<>(getActiveCount());
            for (int i = 0; alive.size() < getActiveCount(); i++) {
                if (active[i]) {
                    alive.add(getParticles()[i]);
                }
            }
            return alive;
        }
    }
}
