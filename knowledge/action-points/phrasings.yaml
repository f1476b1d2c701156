# How players state each action. `like` borrows families from knowledge/common/interpret/phrasings.
meanings:
  - {action: attack, like: [attack, strike, strike_zone, all_out, guarded, stun, counter_attack, shoot]}
  - {action: attack, options: [unarmed], like: [punch]}
  - {action: attack, options: [all_weapons], like: [two_weapons]}
  - action: attack
    then: attack
    says: |
      j'attaque FOE deux fois
      je frappe deux fois de suite
      deux coups d'épée sur FOE
      deux attaques contre FOE
      I attack FOE twice
      two swings in a row at FOE
  - {action: run, then: attack, like: [charge]}
  - {action: cast_spell, like: [cast_spell]}
  - action: cast_spell
    item: {style: healing}
    says: |
      je lance un sort de soin sur ALLY
      je referme les plaies de ALLY par magie
      I cast a healing spell on ALLY
  - {action: grab, like: [grab]}
  - {action: trip, like: [trip]}
  - {action: shove, like: [shove]}
  - {action: break_hold, like: [break_free]}
  - {action: let_go, like: [let_go]}
  - {action: run, like: [run, move, take_cover, cover_to_cover]}
  - {action: sidestep, like: [sidestep, disengage]}
  - {action: stand, like: [stand]}
  - {action: interpose, like: [interpose]}
  - {action: use_item, like: [drink, coat]}
  - {action: use_item, options: [throw], like: [throw_item]}
  - {action: use_item, item: {style: potion}, like: [first_aid]}
  - {action: hold_action, like: [hold_action]}
  - {action: draw, like: [draw]}
  - {action: pick_up, item_from: ground, like: [pick_up]}
  - {action: analyse, like: [look, watch, weak_spot]}
  - {action: analyse, options: [comprehension], like: [recall]}
  - {action: communicate, like: [call_out]}
  - {action: improvise, like: [improvise, feint, persuade, social_test, athletics, force, sneak, tinker, stow]}
  - {action: end_turn, like: [end_turn]}
  - {action: parry, like: [parry, defend]}
  - {action: dodge, like: [dodge]}
  - {action: flank, like: [flank]}
  - {action: intercept, like: [intercept]}
  - {action: disarm, item_from: target, like: [disarm]}

joins:
  - {first: [hold_action, end_turn], second: [attack, cast_spell], make: hold_action}

alike:
  - [run, sidestep, dodge]
  - [parry, hold_action, interpose]
  - [intercept, grab]
  - [intercept, trip]
  - [disarm, attack]

answers:
  intercept: [grab, trip, shove]
  dodge: [sidestep]

amounts:
  run: case*, mètre*, pas, square*, metre*, meter*, step*, pace*

means:
  - {item: {use: melee}, actions: [attack]}
  - {item: {use: ranged}, actions: [attack]}
  - {item: {use: spell, style: fire}, actions: [cast_spell], cues: [fire, magic]}
  - {item: {use: spell}, actions: [cast_spell], cues: [magic]}
