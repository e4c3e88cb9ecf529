# How heavy should the crates be for a loader who never plans ahead?
arena: ./stowage.ts
entrants:
  loader: [first-fit]
tune:
  targets: { 1: 0.8, 2: 0.6, 3: 0.4 }
  tolerance: 0.05
