# Which speeds make the sentinel beat a casual player ever more often?
#   skirmish tune examples/field/curve.yaml
arena: field
entrants:
  hero: [casual]
  monsters: [sentinel]
tune:
  metric: won
  rules: [baseSpeed, speedPerLevel]
  targets: { 1: 0.9, 2: 0.8, 3: 0.65, 4: 0.5, 5: 0.35 }
