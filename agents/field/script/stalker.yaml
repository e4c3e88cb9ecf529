# The field's built-in `scripted` agent. Copy this file, change it, and enter it by its path.
description: a stalker that charges a hero who is near, and throws at one who is not
arena: field

# `vary` and `tune` reach these, as in `vary: { rest: [1, 2, 3] }`.
options:
  rest: { default: 1.5, min: 0, max: 5, description: "seconds for which it stands between attacks" }
  charge: { default: 1.5, min: 0, max: 5, description: "seconds for which it charges" }

appear: { appear: 1 }

actions:
  - when: { distance: { below: 2.2 } }
    then: { follow: charger, seconds: $charge }
    else: [look, { shoot: 1 }]
  - idle: $rest
  # Slip away, and throw on the move.
  - together:
      - glide: random
        until: { distance: { above: 4 } }
      - [look, { shoot: 1 }]

loop: { from: 0, to: 2 }

death: { die: 1 }
