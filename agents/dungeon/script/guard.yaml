# The dungeon's built-in `scripted` agent. Copy this file, change it, and enter it by its path.
description: a guard that patrols the corners, and gives chase when the hero comes near
arena: dungeon

# `vary` and `tune` reach these, as in `vary: { sight: [4, 8, 12] }`.
options:
  sight: { default: 10, min: 0, max: 40, description: "how near the hero must be for a chase" }
  pounce: { default: 3, min: 0, max: 40, description: "how near he must be to go straight for him" }

actions:
  # Patrol, until the hero is in sight.
  - sequence:
      - move: top-left
      - move: bottom-right
      - move: top-right
      - move: bottom-left
    repeat: forever
    until: { distance: { below: $sight } }

  # Cut him off, and take the shortest way once he is close, until he has got away.
  - sequence:
      - follow: ambush
        options: { lead: 4 }
        until: { distance: { below: $pounce } }
      - move: hero
    repeat: forever
    until: { distance: { above: $sight } }

loop: { from: 0, to: 1 }
