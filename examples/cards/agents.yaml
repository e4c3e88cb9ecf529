# The three agents with one deck, so that only the agent differs.
arena: cards
rounds: 100
entrants:
  players:
    - { name: random, agent: random, deck: blight }
    - { name: greedy, agent: greedy, deck: blight }
    - { name: mcts, agent: mcts, deck: blight }
