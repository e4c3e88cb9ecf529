# The field's built-in `titan`. Copy this file, change it, and enter it by its path.
description: takes up its post, then throws two balls at the hero every few seconds
arena: field
speed: 3
turnRate: 5.6

actions:
  - move: [5, 10]
  - idle: 2
  - look
  - shoot: 2

loop: { from: 1, to: 3 }
