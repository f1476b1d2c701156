# Single words of a fight's prose. fr.yaml explains each list.
claims:
  attacks: attacks, strikes, shoots, fires, charges, lunges, swings, leaps, hits
  wounds: >-
    wound|wounds|stab|stabs|slash|slashes|slice|slices|pierce|pierces|skewer|skewers|impale|impales|gash|gashes|cut|cuts|shoot|shoots,
    hit|hits|rake|rakes|smash|smashes|crush|crushes|graze|grazes|nick|nicks|scorch|scorches|maul|mauls,
    tear|tears|rip|rips|bite|bites|sink|sinks|punch|punches|slam|slams into|through
  fells: fell|fells, cut|cuts|strike|strikes @ down
  kills: kill|kills|slay|slays|behead|beheads
  dies: dies, drop|drops|fall|falls|lie|lies|is dead
  falls: collapse|collapses|crumple|crumples, keel|keels over
  leaves: flee|flees|surrender|surrenders|bolts, run|runs away|off
  stands: stay|stays|remain|remains standing|upright, stay|stays|remain|remains on _ feet
  misses: miss|misses
  heals: heal|heals|bandages

grammar:
  and: and, but, then, yet, who, which, whose, when, while, as, before, until, though, although, where, except, that
  relative: who
  without: >-
    not, never, no, nor, neither, without, t, cannot, try, tries, attempts, nearly, almost, would, could, might, should, will,
    if, like, fails, refuses, than, to
  only: with
  determiner: the, a, an, his, her, its, their
  pronoun: he, she
  neuter: it, what, something, nothing, steel, fire, pain
  indefinite: a, an, two, three, four, several
  another: another
  of: of
  owns: s
  towards: at, for, past, near, beside, behind, above, over, from, toward, towards, by, around, where
  body: >-
    ear|chin|scalp|gut|spine|torso|head|skull|face|brow|temple|cheek|jaw|nose|throat|neck|shoulder|arm|forearm|elbow|wrist|chest,
    ribs|side|flank|belly|stomach|hip|thigh|leg|knee|calf|shin|ankle|flesh|skin|heart
  people: >-
    guard|guardsman|soldier|knight|priest|mage|wizard|bandit|mercenary|policeman|cop|officer|accomplice|assassin|gunman|warrior,
    thief|sentry|acolyte|thug|cultist|sniper|hound|dog|wolf|wolves|demon|man|men|woman|figure|dragon|orc|troll|goblin|ogre|skeleton,
    zombie|ghoul|robot|drone|newcomer|stranger|archer|crossbowman|boy|girl|villager|peasant|bystander|rider|watchman|monk|nun|captain
you: you
your: your
articles: the
small_words: the an and but in into with without his her its he she it they who that is are of to at from by for then through their him across

damage_units: point points damage wounds hp hit health
count_units: squares bullets hits rounds times shots blows
