# What speaks for each meaning, beyond the cue that bears its name. A row counts when the line has all of its
# cues and none of those marked "!". The properties of the things named are cues too, as are `thing`, `foe`
# and `ally`.
damage:
  strike: 0.8
  strike foe !loose: 0.5
  strike vitals: 1.2
  strike face !loose !cloth: 0.8
  at_foe thing !loose !binding !slippery !speech: 1.2
  at_foe burning !eyes: 0.8
  at_foe heavy: 0.5
  at_foe hanging heavy: 1
  throw at_foe: 0.5
  foe_into !push: 1
  vitals: 0.5
area: {area !foe thing: 0.3}
knock_down:
  legs: 1
  legs foe !speech: 0.7
  legs heavy: 0.9
  legs binding !restrain: 0.5
push: {push foe_into: 2.5, topple foe !thing: 0.5}
disarm: {grip: 1.5, grip strike: 0.8, grip shoot: 0.8, grip cloth: 1, grip binding: 1, grip restrain: 1}
blind:
  eyes !speech: 2.2
  eyes throw: 1
  face loose: 2.5
  face cloth: 2.5
  face binding: 2.2
  face slippery: 2.5
  face throw !heavy: 0.5
  loose at_foe !ground !legs: 1.3
  loose !ground: 0.5
  cloth throw !legs: 1.3
distract: {speech: 0.8, lie: 0.3}
restrain: {binding foe !face !eyes: 1.3, cloth foe !face !eyes: 0.5}
frighten: {speech: 0.7}
win_over: {speech: 0.5}
edge: {ally: 1, ally !foe: 1, ally speech: 0.7}
make_cover: {topple thing !foe !at_foe !burning !slippery !loose: 1}
destroy_cover: {shoot thing !hanging !burning !at_foe: 0.8}
hazard:
  ground burning: 2
  ground slippery: 2.2
  ground sharp: 2.2
  ground fragile: 1.5
  ground loose: 1
  slippery !face !eyes: 1
  topple burning !at_foe: 1.3
move: {flee: 4, nimble: 1, nimble !foe !at_foe: 0.6}
colour: {drop: 2.5, lie_down: 3, surrender: 5}
dictates: {decree: 5}
