package dev.tsubu.demos.scene;

/** What is said of a scene: the parts of {@link About}, for scenes that have no class of their own too. */
public record Caption(String name, About.Topic topic, String shows, String equation, String controls, double poster) {
    static Caption of(About about) {
        return new Caption(
                about.name(), about.topic(), about.shows(), about.equation(), about.controls(), about.poster());
    }
}
