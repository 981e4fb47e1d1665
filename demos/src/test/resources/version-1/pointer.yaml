# Every later release must open this file, and the snapshot of it at 0.5 s that lies beside it. Change neither.
tsubu: 1
about: A chain that can be dragged.
dimensions: 2
step: 0.02
groups:
  chain:
    rope: {from: [-2, 2], to: [-1, 2], points: 4, pin: start}
    grabbable: {}
