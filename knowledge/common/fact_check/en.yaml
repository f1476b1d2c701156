# What prose can say. fr.yaml explains the notation, and each list.
endings: (?:e|es|s|ed|ing)?
concepts: >-
  attacks aims touches wounds kills fells floors misses heals suffers reels avoids defends unhurt dies collapses drops
  lets_go silence endures acts_again flees gore burns body inside weapon guard cloth scenery ground air near_miss
  debris rebounds passes only negation too_late in_time mocks wasted answers moves readies pending stunt hampered
  falters resists person at from

attacks: >-
  attack~ strik~ swing~ swung fires fired firing shoots shot_at opens_(?:fire|up) lung~ charg~ lash~ hack~ chop(?:s|ping) thrust~ swip~ jab(?:s|bing)? sprays hoses unloads looses lets_fly hurl~ fling~ sends levels
  (?:squeez|pull)~(?:_off|_the_trigger)? (?:leaps|springs|comes|goes|rushes|slashes|stabs|cuts|darts|bears_down)_(?:at|for|on|in) empties (?:brings|drives|whips|sweeps)_(?:his|her|its|the) barks? roars? speaks chatters? pounc~ feints? snaps_(?:off|a_shot) casts
aims: aim~ sights? draws_a_bead lines_up meant_for seek~ toward\w* straight_(?:at|for) tracks? picks
touches: >-
  hits hitting struck (?:is|was)_hit catch~(?!_(?:(?:him|her|it)self|the_(?:\w+)?light|(?:his|her)_breath|fire)) caught connect~ land~ slam(?:s|med|ming) smash~ crash~ thud(?:s|ded)? finds? found clip(?:s|ped|ping) hammer~ batter~ takes(?=_(?:@|him|her|it)(?!\w)) punch~ pound~ slaps?
  smacks? meets? reach~ kiss~ tags wings bursts?_(?:against|across|on|over) home its_mark true squarely? flush full_(?:in|on|across) impact solid\w* takes_(?:\w+_){1,3}(?:in|to|through|across|on) gets_through pays? tells thumps?
wounds: >-
  wounds? wound(?:ed|ing) injur~ hurts slash~ slic~ cuts? cutting gash~ stab(?:s|bed|bing) pierc~ skewer~ impal~ rip(?:s|ped|ping)? tear~ tore torn bit(?:e|es|ing)?(?!_(?:back|(?:his|her)_(?:lip|tongue))) carv~ cleav~ open(?:s|ed|ing)?(?!_(?:fire|up)) rak~ graz~ nick~
  sinks?(?!_to) sank bur(?:ies|ied|y) plung~ crush~ shatter~ breaks? broken riddl~ shred(?:s|ded|ding)? maul~ gor(?:es|ed) punctur~ lodg~ split(?:s|ting)? drill~ stitch~ scor(?:es|ed|ing) driv~_(?:deep|into|through) chew~ dig(?:s|ging) caves? staves? shears? goug~
  runs_(?:@|him|her|it)_through pins? spits(?=_@) plough~ plow~ creas~ grinds? grates? sever~ pulps? stoves? hews? slits? (?:goes|slides|slips)_in(?:to)?(?!\w) mangl~ lacerat~ unzips? flays? bores? pricks? stings? hooks? notch~ furrows? crunch~ snaps?(?=$|_like|_under) gives?_way ruin\w* wreck~ savag(?:es|ing) draws?_(?:\w+_)?(?:blood|line)
kills: >-
  kill(?:s|ed|ing)(?=_(?:@|him|her|it\b|the_(?:man|creature|brute|beast|thing))|$|_(?:outright|instantly|on_the_spot)) slays? slew slain behead~ decapitat~ ends_(?:@'s|his|her|its)_life takes_(?:@'s|his|her|its)_(?:life|head_(?:clean_)?off)
fells: >-
  fells felled felling finish~ dispatch~ (?:cuts?|cutting|strikes|guns|brings|bringing|puts|putting|mows|beats|bears|hacks)_(?=down_@|(?:@|him|her|it)_down) (?:knocks?|knocking|takes|lays|laying)_(?=out_@|(?:@|him|her|it)_(?:out(?!_on)|cold|low|senseless)) drop(?:s|ping)(?=_(?:@|him|her$|her_(?:to|like|where)|it\b))
  ends_(?:it|him|her|@|the_(?:fight|matter|duel|argument)) fatal\w* mortal\w* lethal killing_(?:blow|stroke) silenc(?:es|ing) settles_(?:it|the_matter)
floors: (?:knock|bowl|throw|hurl|fling|send|smash|slam|lift|pitch)~_(?=(?:@|him|her|it)_(?:down|over|flat|off|sprawling|crashing|to_the|onto|from)) topples(?=_@) trips? floors flattens sweeps(?=_@'s_legs) off_(?:his|her|its)_feet
misses: >-
  miss(?:es|ed|ing)? wide wild(?:ly)?$ astray short whiffs? (?:go|goes|going|went|fl(?:y|ies|ew|ying)|sails?|veers?|climbs?|pulls?|kicks?)_(?:\w+_){0,2}(?:wild|high|low|left|right) too_(?:high|low|early|soon|far|hard|eager\w*|hast\w+) off_(?:the_mark|target|line) overshoot~ overreach~ overextend~ misjudg~ mistim~
  without_(?:ever_|once_)?(?:touch|hitt|land|find|reach|connect|draw|break|bit|do)ing fails?_to_\w+ (?:not|\w+n't|never|cannot)_(?:\w+_)?(?:land|connect|find|hit|reach|touch|bite|arrive|pierce|penetrate|get_through)s? nowhere elsewhere everything_(?:but|except) spends?_(?:itself|themselves) fizzl~ gutter~ sputter~ jams? misfires? clicks?
heals: heal(?:s|ed) bandag(?:es|ing)_(?:@|his|her|the) patch~_(?:\w+_|@_)?up (?:flesh|wounds?)_(?:knit|clos|mend)\w* (?:drinks|downs|gulps|quaffs|drains)_(?:\w+_){1,2}potion
suffers: >-
  pain\w* agon\w+ scream~ yells? howl~ cr(?:y|ies|ying) groan~ moan~ grunt~ gasp~ winc~ shriek~ bellow~ squeal~ yelp~ yowl~ screech(?:es|ing)$ whimper~ wheez~ chok~ cough~ retch~ grimac~ writh~ clutch~ cradl~ nurs~ clamp~ clap~ grits gritt\w+ clench\w+ hiss(?:es|ing)?_(?:through|between|in|with)
  numb\w* throb~ ach~ sting(?:s|ing) smart~ winded dazed stunned pale\w* ashen (?:grey|gray|white)(?:-faced)?$ blanch~ useless$ hangs limp(?:s|ing) hobbl~ favou?r(?:s|ing) sicken~ tastes? breath_(?:from|out_of|leaves|goes) (?:air|wind)_(?:from|out_of) sob~ dangl~ hurt wounded injured battered
reels: stagger~ reel~ lurch~ stumbl~ jerk~ jolt~ rock(?:s|ed|ing) sway~ spin(?:s|ning)_(?:@|him|her|it|half|a?round) spun doubles? buckl~ folds? sag(?:s|ging) shudder~ recoil~ totter~ wobbl~ snaps_(?:back|sideways|round) flinch~ one_knee stiffens? convuls~ twitch~ arches
avoids: >-
  dodg~ parr(?:ies|ied|ying) evad~ sidestep(?:s|ped|ping)? duck~ block(?:s|ed|ing) deflect~ avoid~ elud~ aside clear$ clear_of out_of_(?:the_way|reach|range|its_path|the_line|harm's_way) (?:twist|leap|jump|step|slip|div|roll|spin|sway|lean|skip|danc|hop|dart|melt|slid|weav|jerk|spring|scrambl|scuttl|flow|wheel|pivot|whirl)~_(?:\w+ly_)?(?:away|back|under|out|left|right|sideways|beneath|past)
  (?:turn|bat|swat|knock|beat|slap|brush|sweep|flick|shrug|ward|fend|guid|steer)~_(?:\w+_){1,2}(?:away|off|wide) turns_(?:it|the_(?:blow|blade|point|edge|thrust|cut|stroke)) (?:already|no_longer|not)_(?:\S+_){0,2}(?:gone|there|moved|moving) stops_(?:it|the|them) absorb~ holds$ (?:throws|flings|hurls|flattens)_(?:him|her|it)self_(?:flat|down|sideways|behind|back) takes_cover
defends: parry dodge defen[cs]e defends? (?:rais|lift|bring|get|throw|snap|heav|hoist)~_(?:up_)?(?:his|her|its|a|the)_(?:shield|guard) braces? dives? twists? pivots? rolls? weaves? tries attempts? wards?
unhurt: >-
  unharmed unscathed untouched unhurt uninjured unmarked unbloodied unscratched unbroken intact whole$ harmless\w* (?:without|not|no|never)_(?:so_much_as_|even_|leaving_|drawing_|a_single_)?(?:a_|any_)?(?:scratch|mark|harm|blood|drop|wound|damage|effect|bruise) none_the_worse (?:skin|flesh|man|woman)_(?:beneath_)?(?:whole|alone) spar(?:es|ing|ed) safe\w* luck\w*
dies: >-
  die[sd](?=$|_(?:where|without|with|on_(?:his|her|its|the_(?:spot|sand|floor|ground))|at_|in_the_(?:sand|dust|dirt)|instantly|there|quietly|face)) (?:^|(?<=is_)|(?<=lies_)|(?<=drops_)|(?<=falls_)|(?<=stone_)|(?<=stone-)|(?<=him_)|(?<=her_)|(?<=down_)|(?<=over_)|(?<=already_)|(?<=quite_)|(?<=collapses_)|(?<=crumples_))dead(?!_(?:on$|on_target|cent|ahead|weight|air|silen|aim|calm|still|level|steady|in_(?:his|her|its)_tracks)\w*)
  lifeless corpse perish~ expires succumbs (?:last|final|dying)_(?:breath|gasp) breathes_(?:his|her|its)_last life_(?:leaves|drains|fades|goes|runs) stops_breathing bleeds_(?:out|to_death) a_dead_(?:man|woman)
collapses: >-
  out_of_(?:the_(?:fight|battle|reckoning|game)|action|it$) out_cold unconscious senseless insensible pass~_out black~_out faints (?:lies|lay|lying|goes|falls|is|go|then)_(?:\w+_)?(?:still$|limp|motionless|slack|quiet$) motionless unmoving inert
  (?:does_not|doesn't|will_not|won't|never(?:_to)?|not_to|cannot)_(?:be_)?(?:gets?_(?:back_)?up|getting_(?:back_)?up|rises?|stirs?|moves?_again|move$|stand_again|fight_again|trouble) \w+s_no_more no_(?:more|further)_(?:part|trouble|fight|threat) (?:stays?|is|are|he's|she's)_(?:down|there$|put$) for_good defeated vanquished beaten$ (?:is|are|he's|she's|it's)_(?:finished|done|over|spent|out$|through$|gone_before)
  (?:fight|war|night|battle|part|duel)_(?:\w+_)?(?:is_)?(?:over|done|ends|ended) no_fight_left fight_(?:goes|gone|drains|leaves|runs|leaks)(?:_out)? eyes_(?:roll|glaz|clos|dim|empt|go|fix|star)\w* light_(?:goes|leaves|fades|gutters) (?:darkness|dark|blackness|black)_(?:takes|claims|closes|swallows) goes_(?:dark|black) stops_moving one_(?:less|fewer|down) never_to_\w+ ^(?:done|finished|down|over|out|still)$ last_thing
drops: >-
  collaps~ crumpl~ toppl~ slump~ sprawl~ keels? (?:falls?|fell|falling|fallen)(?!_(?:back$|back_(?:a|to|behind)|short|upon|on_@|for|silent|into_(?:a_)?(?:guard|stance|step)|to_one_knee)) (?:goes|went|going|comes|go|sits|slides|sinks|crashes|folds|sliding|lies)_(?:down|over) drops(?=$|_(?:dead|like|where|without|face|in_|onto|at_|beside|across|among|behind|to_(?:his|her|its)_knees))
  (?:drop|sink|slid|crash|tumbl|pitch|fold|sag|thrown|knocked|slam|spill|settl|subsid|crumbl|slip)\w*_(?:\w+_)?(?:to|onto|into|on)_the_(?:\w+_)?(?:ground|floor|sand|dirt|dust|mud|stones|pavement|flagstones|cobbles|concrete) (?:hits?|bites|meets?|touch(?:es)?)_the_(?:ground|floor|dust|dirt) in_a_heap flat_on face-?_?(?:down|first) pitches (?:legs|knees)_(?:give|go|fold|buckle|fail|quit|unhinge|let_go)\w*
  l(?:ies|ying)(?=_|$) measures_(?:his|her|its)_length curls?_up curled stretched_out (?:his|her|its)_(?:full_)?length strings sack puppet felled_\w+ on_(?:his|her|its)_(?:back|face) the_body folds_up at_(?:his|her|@'s)_feet flops? spills_(?:on|in)to wilts carcass prone spread-?eagled subsides
lets_go: (?:slip|slid|fall|drop|tumbl|roll|clatter|spill)~_from (?:nerveless|slack|limp|open|loose|unfeeling)_(?:fingers|hands?|grip) clatter~ lets_go drops_(?:his|her|its|the) rolls_(?:away|free)
silence: silen(?:ce|t) quiet stillness hush unfinished cut_short mid-\w+ settles stands_over lowers wipes gurgl~ rattle sighs? surprised? puzzled disbelief victor\w*
endures: >-
  (?:stays?|remains?|keeps?|still|holds?|kept|staying|keeping)_(?:\w+_)?(?:standing|upright|up|alive|stands|fighting|coming|going|moving|in_(?:the_fight|it|hand)|(?:on_)?(?:his|her|its)_(?:feet|footing|legs|ground|grip|guard)) refus~ (?:fights|presses|comes|lumbers|stands)_on stands(?:_(?:firm|fast|tall|his|her|its))? on_(?:his|her|its)_feet upright
  (?:not|\w+n't|never|far_from|without)_(?:yet_)?(?:go(?:ing)?_down|down|fall(?:ing)?|drop|yield|finished|done|out|beaten|over|slow\w*|stop) shrugs? (?:catches|steadies|rights|hauls|drags|pushes|forces|gathers|picks)_(?:him|her|it)self straightens? recovers? rallies rises (?:gets|scrambles|struggles|climbs|springs)_(?:back_)?up plants shakes_(?:it|his|her|its) alive survives? shallow barely_(?:slows|notices)
acts_again: again once_more for_(?:more|another) another_(?:swing|blow|go|pass|shot|try) ready readies squares_up angrier madder enrag\w+ furious fury rage snarl~ growl~ glar~ spits? swear~ curs~ oath hefts? circl~ advanc~ resets? eager hungry defian\w+ bares? still
flees: flees fled fleeing (?:runs|bolts|scurries|sprints|races)_(?:away|off|for_(?:his|her|its|the)_(?:life|door|gate|exit)) surrender(?:s|ing) turns_tail takes_(?:flight|to_(?:his|her|its)_heels) turns_and_runs begs_for_(?:mercy|quarter) gives_(?:him|her)self_up throws_down_(?:his|her|its)
gore: >-
  blood\w* bleed~ bled gore gory red\w{0,5} crimson scarlet ichor entrails wet\w* slick sticky warm\w* soak~ stain~ drip\w* leak~ seep~ well(?:s|ing) spurt~ spatter~ trickl~ gush~ bloom~ blossom~ darken~ comes?_(?:away|out|back)_\w+ copper bruis~ welt scars? gash wound hole weep~ sodden spread(?:s|ing) pool\w*
burns: burn~ burnt sear~ scorch~ engulf~ char(?:s|red|ring) blister~ sing(?:es|ed|eing) smoulder~ smolder~ smoking ablaze alight aflame ignit~ wreath~ wraps? envelop~ blacken~ cook~ roast~ sizzl~ scald~ washes_over
body: >-
  ears? eyebrow lips? chin scalp lungs? guts? spine fingers? torso midriff midsection head skull face brow forehead temple cheek\w* jaw nose eyes? throat neck shoulders? arms? forearm elbow wrist hands?(?!') chest breast\w* ribs? ribcage (?<=s_)(?:side|back) (?<=her_)(?:side|back) flank belly stomach abdomen hips? thighs? legs? knees? kneecap calf shin ankle (?<!\ba_)foot
  flesh skin hide bones? heart body muscles? collarbone sternum biceps? meat sinew tendons? teeth mouth waist groin kidneys? knuckles armpit hamstring snout
inside: into through deep\w* (?:goes|slides|slips|sinks|comes|gets|drives)_in beneath under(?:neath)? between to_the_(?:hilt|bone) across along the_gap a_gap clean
weapon: >-
  blades? swords? axe mace club cudgel dagger knife spear\w* lance staff fists? blows? weapon bullets? slugs? rounds? steel iron shots? burst volley grenade magazine flames? fire firebolt bolt claws? talons? point tip edge arrows? spell attack lead gunfire gun pistol rifle revolver muzzle barrel(?=_of) shotgun
  thrust swing stroke cut slash lunge strike stab swipe riposte reply answer counter backhand pommel haft butt aim kick boot
guard: shield guard armou?r mail plate breastplate cuirass helm\w* vest kevlar rim boss buckler pauldron crossguard gauntlet cover greaves? leather padding
cloth: cloak sleeve cloth robes? hood hem coat jacket shirt tunic jerkin collar fabric hair scarf cape wool rags strap thread
scenery: >-
  walls? ceiling roof rafters? beams? girders? stones? stonework wood\w* metal concrete brick\w* plaster masonry glass windows? windscreen windshield counter pillars? columns? posts? doors? doorframe gate crates? barrels? table\w* brazier planks? boards? shel(?:f|ves) van car bonnet palisade fence rampart trough lamp lantern bottles? timber tin cask bench pallet scenery furniture
ground: sand ground floor earth dust dirt mud cobbles flagstones gravel grit
air: air nothing(?:ness)? nobody no_one wind empt\w+ smoke shadows? dark darkness gloom night sky space void (?:fire)?light ghost
near_miss: >-
  (?:hair|finger|hand|whisker|thumb|palm|arm)(?:'s)?[_-]?(?:breadth|width|span|length) by_a_(?:hair|whisker|mile|yard|foot|finger) a_(?:hair|whisker) inch(?:es)? (?:foot|feet|yards?|paces?|met(?:re|er)s?)_(?:from|to|of|away|off|above|behind|short|wide|over) (?:moment|instant|heartbeat|second|breath)_(?:before|ago|earlier) had_(?:just_)?(?:been|stood) just_(?:left|was|vacated) (?:was|were|stood)$ used_to_be close_enough so_close beside next_to either_side around(?=_) above(?!_the_(?:elbow|knee|hip|eye|heart|belt|wrist|ankle|collar)) behind(?!_(?:his|her)_(?:shield|guard)) shy_of the_spot the_place
debris: sparks? splinter~ chips? shards? puffs? spray_of plume fountain\w* geysers? kick~_up embers? coals ricochet~ divot trench crater holes stuffing
rebounds: (?:skat|skid|slid|glanc|bounc|scrap|ring|clang|spark|skip|boom|whin|rattl|screech|shriek|skitter|ping|spang|rebound|slither|carom)\w*_(?:\w+ly_)?(?:off|from|across|along|against|on|away) rings? clang~ clash~ dents? jars? turned locks? binds?
passes: past overhead over(?=_) by$ whistl~ whin~ sail~ hiss(?:es)? whip(?:s|ping) zip(?:s|ping) buzz~ whizz~ pass(?:es|ing) sings? streak~ whisper~ hums? whoosh~ swish~ fans? ruffl~ stirs? parts? pluck~ tugs? brush~ skim~ shav~ snag~ vanish~ disappear~ lost
only: only merely just no_more_than nothing_(?:but|more|worse) instead all_(?:he|she|it) mere
negation: not no never none neither nor without \w+n't cannot fails?
too_late: too_(?:late|slow\w*|little|weak\w*) late not_(?:\w+_){0,2}enough cannot_stop in_vain no_(?:avail|use|time|chance) for_nothing never_sees anyway all_the_same regardless wrong_way (?:beats|batters|smashes|crashes|slips|slides|gets|comes|goes|snakes|darts)_(?:\w+_)?(?:past|through|under|inside|around|over|down|aside)_(?:his|her|its|the|@'s)_(?:\w+_)?(?:guard|parry|shield|defen[cs]es?)
in_time: in_time last_(?:\w+_)?(?:instant|moment|second) just_enough nimbl\w+ deft\w* neat\w* easily too_(?:quick|fast) quicker faster instinct\w* reflex\w* (?:sees|reads|saw)_(?:it|the_\w+)(?:_coming)? already narrowly barely lazily contempt\w*
mocks: grin\w* laugh\w* jeer\w* sneer\w* mock\w* cackl\w+ smirk\w* smil\w+ taunt\w* giggl\w+ chuckl\w+ leer\w* unimpressed unbothered
wasted: clums\w+ wast\w+ hast\w+ rush(?:ed)? hurried badly poorly blind\w*ly sloppy shak(?:y|ing) trembl\w+ off[_-]balance momentum bucks? uselessly wild\w* flail\w* frantic\w* ragged awkward\w* spoil\w*
answers: answer\w* pa(?:y|ys)_(?:\w+_)?back (?:his|her|its)_own repl(?:y|ies) ripost\w+ counter\w* retaliat\w+ respon\w+ in_(?:re)?turn (?:fires|strikes|swings|shoots|hits|lashes|hacks|stabs|cuts|chops|comes)_back returns? meanwhile elsewhere across_the_(?:yard|room|floor|way|depot|warehouse) nearby (?:opening|chance|moment)$ seizes? no_better (?:his|her|its)_turn revenge same_(?:instant|moment|breath)
moves: runs? sprints? dash~ strides? steps? walks? crosses? closes? backs? retreats? withdraws? creeps? crawls? edges sidles? shifts? moves? hurries lopes? bounds? lumbers? falls_back gives_ground crouch~ kneels? climbs? vaults?
readies: draws?(?=_(?:his|her|its|a)) unsheath~ sheath~ holster~ reload~ fresh_magazine chambers? racks? steadies waits? watch~ stud(?:y|ies) scans? listens? breath(?:es)? stance mutters? chants? prepar~ settles_(?:into|behind) shoulders_(?:his|her) takes_aim presses
pending: about_to poised hangs_in_the_air on_its_way bearing_down hurtl~ descend~ begins? starts? heartbeat_to instant_to split_second coming must will
stunt: kicks? shov~ heav~ tips? overturn~ upends? scoops? handful fistful toss~ throws? flings? yanks? grabs? seiz~ tackl~ barg~ rams? pushe?s? snatch~ whips_off shouts? threat\w* bluff~ trick ruse ploy gambit stunt feint rope chain chandelier wrench~ grappl~
hampered: blind(?:s|ed|ing)? (?:claw|paw|rub|scrub|wip)\w*_(?:at_)?(?:his|her|its)_(?:eyes|face) streaming tangl\w+ entangl\w+ snar(?:es|ed) trapped pinned bound disarm\w* empty-handed splutter\w* sputtering distract\w+ fooled falls_for takes_the_bait exposed wide_open flounder\w* thrash\w* grop\w+ works
falters: falter\w* hesitat\w+ waver\w* quail\w* cower\w* cring\w+ shrinks? fear\w* terror terrified frighten\w+ afraid panic\w* nerve courage freezes? doubt dread
resists: (?:not|\w+n't|never)_(?:\w+_)?(?:budge|move|flinch|blink|fooled|bite|buy|give|shift|work|impressed) unmoved stubborn\w* too_heavy refuses_to_(?:budge|tip|move) (?:wrenches|tears|twists|pulls|breaks|shakes)_(?:free|loose) fails? fumbl\w+ scatters? turns_(?:his|her|its)_(?:head|face) falls_flat botch\w*
person: >-
  m[ae]n wom[ae]n fellow knight swords(?:wo)?man spearman warrior fighter soldier veteran officer cop detective policeman partner companion comrade ally friend foe enemy opponent adversary attacker assailant victim target prey quarry brute beast creature thing monster abomination horror wretch
  hulk giant colossus rogue ruffian cutthroat thug villain crook criminal gunman rifleman zealot madman devotee heretic figure shape owner
at: at(?=_) for(?=_(?:@|his|her|its|the)) upon on(?=_@) against
from: by(?=_@) from(?=_@)
blow_from: (?:attack|blow|shot|swing|strike)_from_@(?!')

breaks: and but then yet who which whose when while as(?!_(?:if|though|\w+_as|a_|an_)) before(?!_(?:him|her|it)\b[,.]) until though although only_for where so_that except
turns: but yet only_for except
relative: who whose
whose: whose
the_latter: the_latter
owner_first: (?:\w+_)?@'s(?:_\S+){1,3} (?:the|a|an|one)_(?:\S+_){1,2}(?:from|of)_@(?:'s)?
noun_first: the a an his her its their one two three some something each every both no another this that blood steel sand pain fire sparks
lead_in: \w+ly now still so again even meanwhile nearby soon twice instead this_time at_last once_more at_once for_once in_\w+ (?:\w+_){1,3}later
unreal: not never no nor neither without nothing \w+n't cannot tr(?:y|ies|ied|ying) attempt~ hop(?:es|ing) mean(?:s|t|ing) nearly almost threaten~ about_to ready_to would could might should will if like fail~ refus~ enough_to all_but for_the far_from as_good_as half
means: with
he: he him
she: she her(?=$|_(?:in|on|at|to|across|through|down|off|back$|full|square\w*|and|with|a|the|by|from)\b)
it_too: (?!)
clitic: (?!)
articles: the
contractions: ""

damage_units: points? damage wounds(?!_(?:in|on|open)) hp hit_?-?points? health of_(?:his|her|its)_(?:hit|health|wounds)
count_units: squares? bullets? hits? rounds? times shots? blows? wounds?
numbers: >-
  two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 thirteen=13 fourteen=14 fifteen=15
  sixteen=16 seventeen=17 eighteen=18 nineteen=19 twenty=20 thirty=30 forty=40 fifty=50
newcomer: a an another two three four several more some
one_more: a_(?:second|third|new|fresh) another (?:two|three|four|several)(?:_more|_other)? more other
simile: like as_(?:if|though|an?|any) of than for_an? would could enough_to worthy fit_for
figurative: "fewer less 's ' s' of_(?:a|an)_ who_(?:has|knows|is) would might could"
people: >-
  guards(?!_(?:his|her|its)) guard(?=_\w+s\b) guardsm[ae]n soldiers? knights? priests? mages? wizards? witch(?:es)? bandits? mercenar\w+ police\w* cops? officers? accomplices? assassins? gunm[ae]n riflem[ae]n spearm[ae]n swordsm[ae]n warriors? thie(?:f|ves) enemies sentr(?:y|ies)
  acolytes? sergeant thugs? henchm[ae]n gangsters? troopers? cultists? zealots? raiders? brigands? robbers? snipers? marksm[ae]n shooters? sorcerers? shamans? hounds? dogs? wol(?:f|ves) demons? daemons?
outsiders: >-
  dragons? orcs? trolls? goblins? ogres? skeletons? zombies? vampires? el(?:f|ves) dwar(?:f|ves) ghouls? wraiths? robots? kobolds? minotaurs? wyverns? servitors? drones? reinforcements backup newcomers? strangers? archers? (?:cross)?bowm[ae]n child(?:ren)? boys? girls? villagers? peasants? farmers? bystanders? onlookers? passers?-?by hostages? merchants? customers? riders? horsem[ae]n
  \w*keepers? landlord landlady barmaid barman bartender maids? servants? stable_?-?(?:boy|hand|lad)s? ostler groom cook watchm[ae]n janitor clerk cashier workers? foreman medics? paramedics? doctors? nurses? healers? monks? nuns? priestess clerics? paladins? squires? captain lieutenant commissar inquisitor commander king queen beggars? blacksmith crowd patrol patrons civilians? witness(?:es)? old_(?:woman|man) mastiffs? bard
lurking: >-
  (?:someone|somebody|something)_(?:else|unseen|hidden|(?:\w+_)?(?:watch|wait|lurk)\w+) (?:unseen|hidden|concealed|lurking|invisible|unnoticed)_(?:\w+_)?(?:foe|enemy|figure|watcher|eyes?|shape|presence|rifle|gun|scope|man|third|attacker|threat)
as_a_person: >-
  _(?:\w+ly_)?(?:appears|arrives|steps|rushes|runs|joins|shouts|yells|calls|cries|screams|watches|cheers|leaps|emerges|comes|draws|raises|nods|laughs|grabs|looks|stares|kneels|hurries|drags|pulls|throws|hurls|fires|shoots|swings|attacks|strikes|lunges|charges|parries|dodges|ducks|stabs|slashes|kills|heals|mutters|whispers|prays|curses|swears|smiles|grins|gasps|winces|sighs|applauds|claps|waits|stands|sits|leans|peers|covers|aims|takes|tosses|hands|helps|lets|turns|shakes|barks|urges|sees|hears|says|bellows|roars|reloads|lifts|holds|keeps)\b
  's_(?:\w+_)?(?:sword|blade|axe|arrow|voice|shot|bullet|spear|rifle|pistol|hand|laugh\w*|cry|shout)\b ,_(?:who|the_\w+,)
not_a_name: >-
  \w+(?:ing|ly|ed|ness|tion|ence|ance|ment|light|fire|smoke) sweat thunder heat cold rain wind death fate time hope anger shock training habit cordite brass rust recoil muscle gravity weight speed skill magic power frost lightning ash oil water wine sound noise chaos hate hatred desperation pride faith victory adrenaline fatigue nausea relief triumph force fortune
small_words: the an and but in into with without his her its he she it they who that is are of to at from by for then through their him across
openers: >-
  then suddenly now still yet again nothing nobody no none someone something everyone everything each every all both one two three four several some another this these those there here you your we i what when while whatever
  after before behind across over under above below beside between despite too not only even just so if though although with without neither gods? hell christ lord emperor throne
