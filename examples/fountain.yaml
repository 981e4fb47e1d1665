# yaml-language-server: $schema=../docs/scene.schema.json
tsubu: 1
about: A jet that bounces off a ball.
dimensions: 2
camera: {centreY: 2, width: 8, height: 5}

parameters:
  rate: {value: 3000, min: 0, unit: 1/s, doc: births a second, particles: 9000}
  bounce: {value: 0.5, min: 0, max: 1}

groups:
  drops:
    life: {seconds: 3, variation: 0.2}
    emitter: {position: [-3, 0.1], direction: [0.45, 1], spread: 4, minSpeed: 8, maxSpeed: 8.6, rate: $rate}
    appearance:
      sprite: glow
      size: 0.06
      stretch: 0.02
      colorOverLife: ["#9fdcff", "#3f8cff", "#8a5cff00"]
  ball:
    spawn: {at: [1.2, 1.4]}
    appearance: {size: 1.4, colorOverLife: "#2b3446"}

world:
  - gravity: {}
    layers: drops
  - collider: {solid: {sphere: {radius: 0.7}}, position: [1.2, 1.4], restitution: $bounce}
    layers: drops
  - collider: {restitution: 0.3, bounceFriction: 0.2}
