# Every later release must open this file, and the snapshot of it at 0.5 s that lies beside it. Change neither.
tsubu: 1
about: A little of everything.
dimensions: 2
step: 0.02
camera: {centreX: 0, centreY: 1, width: 8, height: 5}
parameters:
  rate: {value: 20, min: 0, max: 100, unit: 1/s, doc: births a second, particles: 20}
groups:
  drops:
    life: {seconds: 1}
    emitter: {rate: $rate, shape: {ball: {radius: 0.1}}, position: [0, 0.5], cycle: {bursts: [{time: 0.1, count: 3}]}}
    events: {}
    trail: {points: 3}
    appearance: {sprite: glow, colorOverLife: ["#ff8800", "#0088ff00"], sizeOverLife: {high: [1, 2], curve: [1, 0]}}
  flag:
    weave: {corner: [1, 2], columns: 3, lines: 3, pin: ends}
  chain:
    rope: {from: [-2, 2], to: [-1, 2], points: 4, pin: start}
  balls:
    contact: {friction: 0.3}
    spawn: {count: 4, columns: 2, at: [3, 0.1], spacing: 0.2}
  water:
    fluid: {}
    spawn: {count: 4, columns: 2, at: [-3, 0.1], spacing: 0.2}
world:
  - gravity: {}
  - collider: {solid: {plane: {x: 0, y: 1, z: 0}}}
effects:
  - play: {at: [0, 2], scale: 2, tint: "#ff0000"}
    layers:
      puff:
        emitter: {rate: 10, local: true}
        life: {seconds: 0.2}
        course: {speed: [1, 0]}
      ash:
        emitter: {trigger: {on: death, parent: puff, count: 2}}
        life: {}
