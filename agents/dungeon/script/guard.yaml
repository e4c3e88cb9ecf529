# The dungeon's built-in `scripted` agent. Copy this file, change it, and enter it by its path.
description: a guard that patrols the corners, and gives chase when the hero comes near
arena: dungeon

# `vary` and `tune` reach these, as in `vary: { sight: [4, 8, 12] }`.
options:
  sight: { default: 9, min: 0, max: 40, description: "how near the hero must come, in cells" }

actions:
  # Patrol, until the hero is in sight.
  - sequence:
      - move: top-left
      - move: bottom-right
      - move: top-right
      - move: bottom-left
    repeat: forever
    until: { distance: { below: $sight } }

  # Chase him by the shortest way, until he has got away.
  - sequence:
      - move: hero
    repeat: forever
    until: { distance: { above: $sight } }

loop: { from: 0, to: 1 }
