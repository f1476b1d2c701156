# How players state each action. `like` borrows families from knowledge/common/interpret/phrasings.
meanings:
  - action: attack
    like: [attack, strike, strike_zone, all_out, guarded, two_weapons, flurry, stun, charge, counter_attack]
  - action: attack
    says: |
      je vise sa jambe
      je vise la tête de FOE
      cette fois je vise la gorge
      I aim for his arm
  - {action: attack, options: [unarmed], like: [punch]}
  - {action: parry, like: [parry, defend]}
  - {action: dodge, like: [dodge]}
  - {action: pick_up, like: [pick_up]}
  - {action: take_hit, like: [take_hit]}
  - action: improvise
    like: [improvise, persuade, social_test, disarm, trip, shove, grab, feint, weak_spot, athletics, force, take_cover, run, stow]
  # A duel has no action for watching: the table says what there is to see, and the turn is kept.
  - {action: ask_scene, like: [watch, look]}
  - {action: end_turn, like: [end_turn]}

options:
  trunk: [trunk]
  arm: [arm]
  leg: [leg]
  head: [head, eyes]
  throat: [throat]
printed: [damage]

means:
  - {item: {is_weapon: true}, actions: [attack]}
