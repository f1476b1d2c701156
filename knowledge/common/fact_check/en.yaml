# What prose can claim. fr.yaml explains the notation.
endings: (?:e|es|s|ed|ing)?

# Claims. In these, the subject does it to somebody.
attacks: >-
  attack~ strik~ struck swing(?:s|ing) swung fires fired firing shoots shot_at opens_fire lung(?:es|ed|ing) charg(?:es|ed|ing) lash~_out hacks thrusts swipes jabs sprays(?=_@) unloads looses ripostes counters counterattacks
  (?:squeez|pull)~_the_trigger (?:hurls|throws|flings)_(?:him|her|it)self_at (?:leaps|springs|comes|goes|rushes|lashes|slashes|stabs|cuts)_(?:at|for) empties (?:drives|brings|plunges|buries|sinks|rams)_(?:his|her|its)
attack_of: >-
  @_(?:(?:wild|heavy|clumsy|savage|next)_)?(?:attack|blow|swing|thrust|lunge|riposte|burst) (?:attack|blow|shot|swing)_from_@
touches: hit(?:s|ting)? catch~ caught(?!_(?:between|off|by_surprise)) connect~ land~ slam(?:s|med|ming) smash~ crash~ thud(?:s|ded) finds found clip(?:s|ped|ping) hammer~ batter~ club(?:s|bed) takes(?=_@_in) punch~ pound~
wounds: >-
  wound(?:s|ed|ing) injur(?:es|ed|ing) hurts slash~ slic~ cut(?:s|ting)? gash~ stab(?:s|bed|bing) pierc~ skewer~ impal~ rip(?:s|ped|ping) tear~ tore torn bit(?:e|es|ing)?(?!_(?:back|down|(?:his|her)_(?:lip|tongue))) carv~ cleav~ open(?:s|ed|ing)(?!_fire) lays(?=_(?:\S+_){0,3}open) rak~ graz~ nick~
  sinks? sank bur(?:ies|ied|y) plung~ crush~ shatter~ crack~ breaks burn~ sear~ scorch~ engulf~ riddl~ shred(?:s|ded)? maul~ gor(?:es|ed) punctur~ lodg~ into(?=_(?:the_)?(?:flesh|meat|bone)) split(?:s|ting)? drill~ stitch~ scores punch~_(?:through|into) driv~_(?:deep|into|through) chew~ dig(?:s|ging)
kills: kill(?:s|ed|ing)?(?!_(?:blow|stroke|intent|an?\b)) slays? slew slain behead~ decapitat~ finish(?:es|ed|ing)(?=_(?:@|him|her|it\b|off)) dispatch~ ends_(?:@|his|her|its)_life
fells: fells felled felling (?:cuts?|cutting|strikes|guns|brings|puts|mows)_(?=down_@|(?:@|him|her)_down) (?:knocks?|knocking|takes|lays)_(?=out_@|(?:@|him|her|it)_(?:out|cold|senseless)) drop(?:s|ping)(?=_(?:@|him|it$))
floors: (?:knock|bowl|throw)~_(?=(?:@|him|her|it)_(?:down|over|flat|off)) topples(?=_@) trips(?=_@) floors sweeps(?=_@_(?:legs|off))
misses: >-
  miss(?:es|ed|ing)? (?:meet|find|hit|bite|cut|strike|catche?)s?_(?:nothing|only|nobody) (?:go|goes|going|went|fl(?:y|ies|ew|ying)|swings|sails?|veers?)_(?:\w+_){0,2}(?:wide|wild|astray|high) (?:empty|thin|only|but)_air f(?:all|alls|ell)_short whiffs?
  (?:whistl|whin|sail|hiss|whip|zip|buzz|scream|whizz|pass|sing|streak)~_(?:\w+_)?(?:past|over|by|overhead) harmless\w* too_(?:high|low|short|wide)$ wide_of without_(?:touching|hitting|landing) fails?_to_(?:connect|land|hit|find)
heals: heal~ bandag~ patch~_(?:\w+_|@_)?up knit(?:s|ting)? mend~ wounds?_clos~

# In these, it happens to the subject.
suffers: >-
  bleed~ bled (?:scream|howl|cr[iy]|roar|grunt|shriek|gasp|hiss|winc|yelp)~_(?:out_)?(?:in|with)_(?:pain|agony) doubles_over (?:spits|coughs)_blood bloodied writh~
  takes_(?:\w+_){1,3}(?:in|to|through|across)_the
avoids: >-
  dodg(?:es|ed|ing) parr(?:ies|ied|ying) evad~ sidestep(?:s|ped|ping) duck(?:s|ed|ing)(?!_(?:behind|in|into|down)) block(?:s|ed|ing) deflect~ avoid~ turns_(?:\w+_){1,2}aside (?:twist|leap|jump|step|slip|div|roll|spin|sway)~_(?:aside|clear|out_of_(?:the_way|reach))
unhurt: unharmed unscathed untouched unhurt uninjured unmarked without_(?:so_much_as_)?a_(?:scratch|mark)
dies: dies died dying (?<!it_)(?<!stops_)dead(?!_(?:on$|on_target|cent|ahead|weight|air|silen|aim|calm)\w*) lifeless corpse perish~ expires succumb~ (?:last|final|dying)_(?:breath|gasp) breathes_(?:his|her|its)_last life_(?:leaves|drains|fades|goes)
collapses: >-
  out_of_(?:the_fight|action|the_battle) out_cold unconscious senseless pass~_out black~_out (?:lies|lay|lying|goes|falls)_(?:\w+_)?(?:still|limp|motionless) (?:does_not|doesn't|will_not|won't|never_to|not_to)_(?:get_up|rise|stir|move_again|get_back_up)
  (?:moves|stirs|rises)_no_more stays_down for_good defeated vanquished (?:is|are)_(?:finished|done_for) fight_is_(?:over|done)
drops: >-
  collaps~ crumpl~ toppl~ slump~ sprawl~ keels_over (?:falls?|fell|falling)(?!_(?:back$|back_(?:a|to|behind)|short|upon|on_@|for|silent|into_(?:a_)?(?:guard|stance|step)|to_one_knee)) (?:goes|went|going)_down drops(?=$|_(?:dead|like|where|without|face|in_|onto))
  (?:drop|sink|slid|crash|tumbl|pitch|fold|sag|thrown|knocked|slam)\w*_(?:\w+_)?(?:to|onto|into|on)_the_(?:\w+_)?(?:ground|floor|sand|dirt|dust|mud|stones|pavement|flagstones) (?:hits|bites)_the_(?:ground|floor|dust|dirt)(?=$|_hard|_and) in_a_heap flat_on face-?_?(?:down|first)
endures: >-
  (?:stays|remains|keeps|still)_(?:\w+_)?(?:standing|upright|up|alive|stands|fighting|coming|(?:on_)?(?:his|her|its)_feet) refus~_to_(?:fall|die|go_down|drop|yield) (?:lifts|raises)_(?:his|her|its)_\w+_(?:once_more|again) (?:fights|presses)_on stands_(?:firm|fast|tall)
  holds_(?:his|her|its)_ground shrugs_(?:\w+_){0,2}off ready_(?:for_more|to_(?:strike|fight|answer)) comes_(?:on_again|back_for)
flees: flees? fled fleeing runs_(?:away|off|for_(?:his|her|its)_life) surrender~ turns_tail takes_to_(?:his|her|its)_heels
gore: blood bloody gore wound gash(?=$|_(?:in|on|across)) entrails

# Looser signs that an outcome has been told at all.
tells_harm: >-
  pain\w* scars? warm tastes? copper numb lurch\w* grates? bloodie\w+ notch\w* parts? torn sting\w* burning hiss(?:es)?_through claps grabs_at yells dazed winded sags? ichor gore goes_in comes_away full_in marks scratch flames? frost smoking agony red redden\w* crimson scarlet cr(?:y|ies) scream\w* howl\w* groan\w* grunt\w* gasp\w* winc\w+ stagger\w* reel\w* clutch\w* impact home its_mark true deep\w* square\w* jerk\w* shriek\w* bellow\w* squeal\w* yelp\w*
  crunch\w* crack(?:s|ing) poison wound\w+ hurt\w* bruis\w+ limp\w* solid\w* rock(?:s|ed|ing) jolt\w* chunk hole furrows? welt spray\w* spatter\w* soak\w* stain\w* drip\w* leak\w* darken\w* blister\w* singe\w* smoulder\w* wraps
  flying spins? doubles? grits teeth_clenched sicken\w+ wet (?:through|into|across|in)_(?:his|her|its|@) curs(?:es|ing) swear\w* hit struck buckl\w+ wings
tells_miss: >-
  (?:skat|skid|slid|glanc|bounc|scrap|deflect)\w*_off no_better brick\w* windscreen (?:his|her|its)_(?:left|right)$ goes_by just_left to_the_(?:left|right) out_of_the_way safe distance (?:foot|feet|yard|met(?:re|er)s?)_(?:from|to|of|away|off) none twists?_(?:away|like|out) right_moment slides? skips? pivots? spent overreach\w+ lousy roof light shelf bottle flinch\w* graz\w+_(?:only|past) only too nothing nobody wide air wild\w* past short aside clear vain ricochet\w* glanc\w+ bounc\w+ skid\w* skitter\w* walls? floor ground sand dirt dust ceiling sparks? splinter\w* chips? hair\w* inch\w* where shadow plaster beams? rafters
  parr\w+ dodg\w+ duck\w* block\w* miss\w* shield clums\w+ fail\w* instead useless\w* overhead over_(?:his|her|its|@) stop\w+ turns jam\w* astray badly poorly hasty hastily eager beside wind breadth in_time whistl\w+ whin\w+
  grin\w* laugh\w* jeer\w* sneer\w* mock\w* cackl\w+ smirk\w* hops? danc\w+ sway\w* nimbl\w+ leans? rings clang\w* gutter\w* fizzl\w+ sputter\w* no_longer already_gone out_of_reach window glass wood\w* stones? barrel table crates?
  harmless\w* elsewhere close cover goes_over shakes would_have had_it never (?:not|\w+n't)_(?:\w+_)?(?:land|connect|find|hit|reach|touch|bite) without_\w+ing
hedges: but yet no not without away slip\w* tr(?:y|ies) attempts? meets catches armou?r guard cloak \w+n't
tells_fall: >-
  ground floor knees still motionless silen\w+ finish\w+ last final\w* (?:is|it's)_over ends? limp body heap down carcass length rest stays_there backwards gurgle kneels face fatal\w* mortal\w* victory folds sags? buckl\w+ dark\w* glaz\w+ no_more asleep drops sinks lies done

# Grammar.
breaks: and but then yet who which whose when while as(?!_(?:if|though)) before until so only_for where
towards: meant_for aimed_at towards? at_@ against
answers: answer\w* pa(?:y|ys)_(?:\w+_)?back his_own her_own repl(?:y|ies) ripost\w+ counter\w* retaliat\w+ respon\w+ in_(?:re)?turn (?:fires|strikes|swings|shoots|hits|lashes)_back returns
perceives: feels hears sees watches lets
too_late: too_(?:late|slow\w*) late not_(?:fast|quick\w*)_enough cannot_stop
epithets: the_(?:creature|beast|brute|thing)
denial: not
worn: shield blade guard cloak
relative: who whose
unreal: >-
  none not never no nor neither without nothing \w+n't cannot tr(?:y|ies|ied|ying) attempt~ seek~ hop~ mean(?:s|t|ing) aim~_to nearly almost threaten~ about_to ready_to would could might should will if like fail~ refus~
  to(?=_$) from(?=_$) instead unable all_but
undone: too_(?:late|slow\w*|little) in_vain not_(?:\w+_)?enough badly half partly part_of some_of clumsily but
not_a_verb: a an the his her its their each every another this of first second next last wild heavy vicious savage clumsy quick
articles: the
fillers: \w+ly then still just also again now soon is are was were has have had been gets manages_to
passive: is are was were been gets lies
participle: (?:ed|hit|cut|struck|caught|torn|slain|split)
gerund: ing
object_pronouns: him her it them
he: he
she: she
scenery: >-
  air nothing wind sand ground floor earth walls? ceiling dust dirt stones? wood metal concrete mud darkness dark gloom night silence smoke shadows? space room hall distance fire shield guard blade cloak sleeve cloth
  blow attack swing past wide beside near over above behind short inches at(?=_@) towards? for glass window counter pillar column sparks? splinters? breath balance footing cover sight
body: >-
  ears? eyebrow lip chin scalp lung guts spine fingers? torso midriff head skull face brow forehead temple cheek jaw nose eye throat neck shoulders? arms? forearm elbow wrist (?<=s_)hand torso chest ribs? (?:his|her|its|the|@)_(?:side|back) flank belly gut stomach abdomen hip thighs? legs? knee calf shin ankle
  flesh skin hide bones? heart body target mark foe enemy opponent victim muscles? home deep collarbone
things: >-
  blade sword axe mace club dagger knife fist blow blows shield weapon bullets? casings? brass night silence dust steel iron sand shots? burst grenade magazine flames? light rain echo sound sparks? claws? point arrows? spell attack
  smoke embers? blood pain lead fire gunfire metal rounds? shrapnel splinters? heat thunder bone flesh stone wood glass panic fear rage fury momentum instinct luck firelight sweat
damage_units: points? damage wounds? hp hit_points? health
count_units: squares? met(?:re|er)s? bullets? hits? rounds? times shots? blows?
numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
newcomer: a an another two three four several more some
simile: for with to like as of than
people: >-
  guards?(?=_\w+s_|_\w+s$|(?<=s)) guardsm[ae]n soldiers? m[ae]n wom[ae]n strangers? archers? knights? priests? mages? wizards? witch(?:es)? bandits? mercenar\w+ police\w* cops? officers? accomplices? child(?:ren)? villagers? assassins? gunm[ae]n
  warriors? thie(?:f|ves) bystanders? hostages? dogs? enemies sentr(?:y|ies) acolytes? captain sergeant merchants? figures? riders? thugs? customers?
monsters: dragons? orcs? trolls? goblins? ogres? wol(?:f|ves) skeletons? zombies? vampires? el(?:f|ves) dwar(?:f|ves) spiders? ghouls? wraiths? robots? hounds? kobolds? minotaurs? reinforcements
arrives: appears arrives steps rushes runs joins shouts yells calls watches cheers leaps bursts emerges comes draws raises nods laughs moves grabs
small_words: the a an and but in on into with without his her its he she it they who that is are of to at from by for as then through their him
openers: >-
  then suddenly now still yet again nothing nobody no none someone something everyone everything each every all both one two three four several some another this these those there here you your we i what when while
  after before behind across over under above below beside between despite too not only even just so if though although with without neither gods? hell
