# How does a new boss compare with the built-in monsters, and what does its rest do?
#   skirmish run examples/field/balance.yaml
arena: field
rounds: 200
entrants:
  hero: [casual]
  monsters: [./boss.yaml, sentinel, titan]
vary:
  level: [1, 3, 5]
  boss.rest: [1.5, 3]
