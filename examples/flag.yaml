# yaml-language-server: $schema=../docs/scene.schema.json
tsubu: 1
about: A flag in the wind, which can be dragged.
camera: {targetHeight: 2.2, distance: 7, pitch: 8}

parameters:
  wind: {value: 14, min: -30, max: 30, unit: m/s}

groups:
  flag:
    cloth: {shear: 30}
    weave: {corner: [-1.5, 3.2, 0], across: [0, -1.6, 0], down: [2.6, 0, 0.1], columns: 20, lines: 32, density: 0.15, pin: start}
    grabbable: {reach: 0.4}
    appearance: {sprite: surface, colorOverLife: "#ff6f6b"}
  pole:
    spawn: {at: [-1.53, 0], columns: 1, count: 166, spacing: 0.02}
    appearance: {sprite: sphere, size: 0.07, colorOverLife: "#8b98ad"}

world:
  - gravity: {}
    drag: {rate: 3, flow: [$wind, 0, 1]}
    curlNoise: {strength: 9, scale: 0.8}
    layers: flag
