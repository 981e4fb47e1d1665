# yaml-language-server: $schema=../docs/scene.schema.json
tsubu: 1
about: One effect, played three times. Each spark splits as it dies.
dimensions: 2
camera: {width: 9, height: 4}

effects:
  - play:
      - {at: [-3, 0], tint: "#ffb454"}
      - {at: [0, 0], scale: 1.4}
      - {at: [3, 0], tint: "#5ab8ff"}
    layers:
      sparks:
        emitter: {rate: 160, spread: 180, minSpeed: 1, maxSpeed: 3}
        life: {seconds: 0.3, variation: 0.5}
        gravity: {acceleration: [0, -2]}
        appearance: {sprite: glow, size: 0.05}
        trail: {seconds: 0.15, width: 0.02}
      forks:
        emitter: {trigger: {on: death, parent: sparks, count: 4}, spread: 180, minSpeed: 0.5, maxSpeed: 1.5, inherit: 0.3}
        life: {seconds: 0.15}
        appearance: {sprite: glow, size: 0.03, stretch: 0.06, opacityOverLife: [1, 0]}
