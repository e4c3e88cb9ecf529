arena: ./stowage.ts
rounds: 200
entrants:
  loader: [random, first-fit, mcts]
vary:
  level: [1, 2, 3]
