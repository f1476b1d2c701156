# Single words of a fight's prose. fr.yaml explains each list.
concepts:
  attacks: attack strike swing swung fire shoot lunge charge lash hack chop thrust swipe jab spray hurl trigger aim pounce
  touches BLOW: hit struck catch caught connect land slam smash crash thud find found clip hammer batter punch smack meet reach home mark true squarely full impact
  wounds BLOW: >-
    wound injure hurt slash slice cut gash stab pierce skewer impale rip tear torn bite carve cleave open rake graze nick sink bury
    plunge crush shatter break riddle shred maul puncture lodge split drill score gouge plough slit prick sting furrow crunch
    burn sear scorch engulf blister singe
  fells OUT: kill slay slain fells felled finish dispatch fatal mortal lethal behead
  misses SPARED: miss wide wild astray short high overshoot misjudge nowhere elsewhere fizzle jam clumsy waste hasty
  avoids SPARED: dodge parry evade sidestep duck block deflect avoid aside clear away twist dive sideways swat dance skip
  unhurt SPARED: unharmed unscathed untouched unhurt unmarked intact whole harmless harmlessly harm spare safe
  suffers PAIN: >-
    pain agony scream yell howl cry groan moan grunt gasp wince shriek bellow squeal yelp wheeze choke grimace clutch clamp grit
    clench numb throb dazed pale hobble stagger reel lurch jerk jolt sway double buckle sag recoil
  bleeds PAIN: blood bloody bleed gore red crimson scarlet wet slick warm warmth soak stain drip seep spurt spatter trickle gush bloom bruise scar
  falls OUT: collapse crumple topple slump sprawl keel fall fell fallen drop down tumble pitch fold heap flop lie lying sack puppet
  out OUT: dead die lifeless corpse perish unconscious senseless motionless unmoving inert limp slack nerveless defeated glaze faint
  ends: silence silent quiet stillness last life over done end stop stir move rise darkness
  endures ON: stand upright feet footing refuse stay keep remain hold shrug steady straighten recover alive survive shallow
  goes_on ON: again ready angry angrier enraged furious fury rage snarl growl glare spit swear curse oath circle advance defiant
  body: >-
    ear chin scalp lung gut spine torso head skull face brow temple cheek jaw nose throat neck shoulder arm forearm elbow wrist chest
    rib side flank belly stomach hip thigh leg knee calf shin ankle flesh skin bone heart muscle collarbone meat
  inside: into through deep beneath under between across along
  weapon: >-
    blade sword axe mace club dagger knife spear staff fist blow weapon bullet slug round steel shot burst flame bolt claw point
    tip edge arrow gun pistol rifle stroke riposte
  gear: shield guard armour mail plate breastplate helmet vest rim cloak sleeve cloth robe hood hem coat jacket hair
  scenery ASTRAY: >-
    wall ceiling rafter beam stone wood metal concrete brick plaster glass window pillar post door gate crate barrel table brazier
    plank van palisade spark splinter chip
  ground: sand ground floor earth dust dirt mud cobbles flagstones
  air ASTRAY: air nothing nobody wind empty smoke shadow night sky space
  passes ASTRAY: >-
    past overhead whistle whine sail hiss zip buzz pass whoosh ruffle pluck brush skim inch breadth whisker beside above behind
    skid glance bounce scrape ring clang ricochet
  only: only merely just instead
  too_late: late slow vain anyway enough
  in_time: time nimble deft neatly easily quick quicker faster already narrowly
  mocks: grin laugh jeer sneer mock cackle smirk smile
  answers: answer reply riposte counter retaliate return meanwhile
  readies: draw reload wait watch study prepare step walk retreat crouch poised begin
  stunt: kick shove heave overturn scoop handful toss throw fling grab tackle push trick ruse threat bluff
  hampered: blind rub tangle entangle trapped pinned disarm distract grope falter hesitate cower fear terror panic flee surrender
  resists: budge unmoved unimpressed fail fumble botch

dies: dead dies corpse lifeless
kills: kills killing slays beheads
flees: flees fled fleeing surrenders
heals: heals healed bandages potion

grammar:
  and: and, but, then, yet, who, which, whose, when, while, as, before, until, though, although, where, except
  without: >-
    not, never, no, nor, neither, without, t, cannot, try, tries, attempts, nearly, almost, would, could, might, should, will,
    if, like, fails, refuses, than
  only: with
  determiner: the, a, an, his, her, its, their, one, two, three, some, each, both, no, this, that
  indefinite: a, an, another, two, three, four, several
  another: another, second, third, more
  of: of, from
  blow_from: attack|blow|shot from
  owns: s
  m: he, him
  f: she, her
turns: but yet except
articles: the
small_words: the an and but in into with without his her its he she it they who that is are of to at from by for then through their him across

damage_units: point points damage wounds hp hit health
count_units: squares bullets hits rounds times shots blows

people: >-
  guard guardsman soldier knight priest mage wizard bandit mercenary police policeman cop officer accomplice assassin gunman warrior
  thief sentry acolyte thug cultist sniper hound dog wolf wolve demon man woman figure
outsiders: >-
  dragon orc troll goblin ogre skeleton zombie vampire elf dwarf ghoul robot drone reinforcement backup newcomer stranger archer
  crossbowman child boy girl villager peasant bystander onlooker hostage merchant rider innkeeper barmaid bartender servant
  stableboy watchman clerk medic doctor nurse healer monk nun squire sergeant captain lieutenant commissar crowd patrol
