# How much search a hard crossing needs, beside a shortest solution.
arena: river
rounds: 100
rules: { pairs: 5, boat: 3 }
entrants:
  ferryman: [solver, mcts]
vary:
  mcts.playouts: [10, 30, 100, 1000]
