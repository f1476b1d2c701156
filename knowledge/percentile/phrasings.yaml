# How players state each action. `like` borrows families from knowledge/common/interpret/phrasings.
meanings:
  - {action: standard_attack, like: [attack]}
  - {action: standard_attack, options: [melee], like: [strike]}
  - {action: standard_attack, options: [ranged], like: [shoot, hasty_shot]}
  - {action: standard_attack, options: [unarmed], like: [punch]}
  - {action: all_out_attack, like: [all_out]}
  - {action: guarded_attack, like: [guarded]}
  - {action: multiple_attacks, like: [two_weapons, flurry]}
  - {action: called_shot, like: [shoot_zone]}
  - {action: called_shot, options: [melee], like: [strike_zone]}
  - {action: stun, like: [stun]}
  - {action: charge, like: [charge]}
  - {action: semi_auto, like: [short_burst]}
  - {action: full_auto, like: [full_burst]}
  - {action: full_auto, options: [both_pistols], like: [two_guns]}
  - {action: suppressing_fire, like: [suppress, barrage]}
  - {action: focus_power, like: [cast_spell]}
  - {action: feint, like: [feint]}
  - {action: knock_down, like: [trip]}
  - {action: manoeuvre, like: [shove]}
  - {action: grapple, like: [grab]}
  - {action: grapple, options: [break_free], like: [break_free]}
  - {action: grapple, options: [let_go], like: [let_go]}
  - {action: aim, like: [aim]}
  - {action: defensive_stance, like: [defend]}
  - {action: move, like: [move, take_cover, sidestep]}
  - {action: run, like: [run]}
  - {action: tactical_advance, like: [cover_to_cover]}
  - {action: disengage, like: [disengage]}
  - {action: stand, like: [stand, mount]}
  - {action: ready, like: [draw, pick_up]}
  - {action: ready, options: [stow], like: [stow]}
  - {action: ready, item: {use: stimulant}, like: [drink]}
  - {action: ready, item: {use: poison}, like: [coat]}
  - {action: reload, like: [reload]}
  - {action: brace, like: [brace]}
  - {action: use_skill, options: [perception], like: [look, watch]}
  - {action: use_skill, options: [intelligence], like: [recall, tinker]}
  - {action: use_skill, options: [agility], like: [athletics, sneak]}
  - {action: use_skill, options: [strength], like: [force]}
  - {action: use_skill, options: [fellowship], like: [social_test]}
  - {action: use_skill, item: {use: medicine}, like: [first_aid, medicine, press_wound]}
  - {action: improvise, like: [improvise, persuade, weak_spot, disarm, grenade]}
  - {action: end_turn, like: [end_turn]}
  - {action: dodge, like: [dodge]}
  - {action: parry, like: [parry]}
  - {action: counter_attack, like: [counter_attack]}
  - {action: aside, like: [call_out]}

joins:
  - {first: [run, charge], second: [standard_attack, charge], make: charge}

alike:
  - [standard_attack, all_out_attack, guarded_attack, multiple_attacks, called_shot, stun, semi_auto, full_auto, suppressing_fire]
  - [move, run, tactical_advance, disengage, dodge]
  - [move, charge, all_out_attack]
  - [guarded_attack, defensive_stance, parry]
  - [aim, called_shot]

answers:
  counter_attack: [standard_attack]
  dodge: [move]
  parry: [defensive_stance]

options:
  ranged: [shoot, bullet]
  head: [head, eyes, throat]
  body: [trunk]
  right_arm: [arm]
  right_leg: [leg]

amounts:
  move: &squares case*, mètre*, m, pas, square*, metre*, meter*, step*, pace*
  run: *squares
  tactical_advance: *squares
  disengage: *squares
printed: [damage, knock_down, push, restrain, learn]

means:
  - item: {use: melee}
    actions: [standard_attack, called_shot, all_out_attack, guarded_attack, stun, charge]
    options: [melee]
  - item: {use: ranged}
    actions: [standard_attack, called_shot, semi_auto, full_auto, suppressing_fire]
    options: [ranged]
  - {item: {use: power}, actions: [focus_power], cues: [magic]}
