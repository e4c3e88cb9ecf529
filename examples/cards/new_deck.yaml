# A new deck against two starter decks, at three costs of one card, with each card's worth.
# One spreadsheet is both the card list and, by its "count" column, the deck.
arena: cards
rounds: 100
rules: { cards: ./tide.csv }
entrants:
  players:
    - { name: tide, agent: greedy, deck: ./tide.csv }
    - { name: blaze, agent: greedy, deck: blaze }
    - { name: bastion, agent: greedy, deck: bastion }
vary:
  Kraken.cost: [6, 7, 8]
variants: [tide, blaze]
