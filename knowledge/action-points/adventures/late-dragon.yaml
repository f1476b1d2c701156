system: action-points
title: {fr: Feu le dragon, en: The Late Dragon}
pitch:
  fr: On vous paie pour faire semblant de tuer un dragon. Quelqu'un vous a pris de vitesse.
  en: You are paid to pretend to kill a dragon. Somebody got there first.
tone: heroic
intro:
  fr: >-
    Chaque été depuis deux cent douze ans, la ville de Tisonne loue une épée pour tuer son dragon. Il s'appelle
    Fulgence, il meurt très bien, il salue, et les auberges ne désemplissent pas. Cette année, l'épée, c'est vous. Il
    n'y a qu'un ennui : ce matin, on a trouvé le dragon déjà mort.
  en: >-
    Every summer for two hundred and twelve years, the town of Tisonne has hired a sword to kill its dragon. His name
    is Fulgence, he dies beautifully, he takes a bow, and there is not a bed to be had for miles. This year the sword
    is you. There is just one snag. This morning the dragon was found dead already.
ambience:
  - fr: Au loin, la fanfare répète une marche funèbre. Elle n'en connaît que le début.
    en: Far off, the town band rehearses a funeral march. It only knows the beginning.
  - fr: Une odeur de soufre passe, puis une odeur de gaufres.
    en: A smell of sulphur drifts by, and then a smell of waffles.
  - fr: Le beffroi sonne un quart d'heure que vous auriez bien gardé.
    en: The belfry strikes a quarter of an hour that you could have used.
hero:
  name: Mahaut Bonnelame
  gender: f
  pitch:
    fr: Une épée à louer, un sort de feu, et trois mois de loyer en retard.
    en: A sword for hire, one fire spell, and three months' rent owing.
  health: 20
  stats: {strength: 2, dexterity: 1, intelligence: 1, charisma: 1}
  to_hit: 1
  skills: {athletics: 1, influence: 1, perception: 1}
  talents: [several_weapons, battle_magic]
  masters: [sword, dagger, spear, staff, bow]
  gear: [sword, shield, dagger, fire_bolt, healing_potion, cloak]
  holding: [sword, shield]

pressure: sunset
clocks:
  - id: sunset
    name: {fr: Le coucher du soleil, en: Sunset}
    size: 10
    full:
      fr: >-
        Le soleil touche la montagne et le beffroi sonne la sentence. Linotte partira pour les mines de sel dès que la
        charrette sera attelée. L'heure des plaidoiries est passée : pour casser le jugement, il faudrait que la
        victime vienne se plaindre en personne.
      en: >-
        The sun touches the mountain and the belfry rings the sentence. Linotte leaves for the salt mines as soon as
        the cart is hitched. The time for pleading is over. To quash the verdict now, the victim would have to come
        and object in person.

threads:
  - id: what_happened
    name: {fr: "Qu'est-il arrivé à Fulgence ?", en: "What happened to Fulgence?"}
  - id: save_linotte
    name: {fr: Éviter les mines de sel à Linotte, en: Keep Linotte out of the salt mines}
  - id: the_savings
    name: {fr: "Où sont les économies du dragon ?", en: "Where are the dragon's savings?"}

secrets:
  - id: moult
    text:
      fr: La dépouille n'est qu'une mue. Fulgence est vivant, et sans défense pendant trois jours.
      en: The body is only a cast skin. Fulgence is alive, and defenceless for three days.
  - id: retiring
    text:
      fr: Fulgence rêvait de voir la mer, et venait de réclamer deux siècles de cachets au trésorier.
      en: Fulgence longed to see the sea, and had just asked the treasurer for two centuries of fees.
  - id: theft
    text:
      fr: Doucet, le trésorier, a dépensé les économies du dragon jusqu'au dernier sou.
      en: Doucet, the treasurer, has spent the dragon's savings down to the last penny.
  - id: hired
    text:
      fr: Doucet a engagé Ragonde, une tueuse de dragons, pour abattre Fulgence.
      en: Doucet has hired Ragonde, a dragon-killer, to do away with Fulgence.
  - id: hiding_place
    text:
      fr: Fulgence se cache à la source chaude, sous son antre.
      en: Fulgence is hiding at the hot spring beneath his lair.
  - id: loophole
    text:
      fr: Votre contrat vous autorise à tuer le dragon. Il ne précise nulle part « pour de faux ».
      en: Your contract entitles you to kill the dragon. Nowhere does it say “in pretence”.

items:
  - id: contract
    name: {fr: le contrat, en: the contract, aliases: [engagement, parchemin, clause, parchment, terms]}
    about:
      fr: >-
        « La personne soussignée occira le dragon le jour de la fête, par tout moyen à sa convenance, sans pouvoir en
        être inquiétée. Douze écus, repas compris. »
      en: >-
        “The undersigned shall slay the dragon on the day of the feast, by any convenient means, and shall not be
        troubled for it. Twelve crowns, meals included.”
  - id: ledger
    name: {fr: le registre, en: the ledger, aliases: [livre de comptes, comptes, livre, accounts, account book, book]}
    about:
      fr: "Deux siècles de dépôts, puis neuf ans de retraits, tous de la même jolie écriture. Solde : un bouton."
      en: >-
        Two centuries of deposits, then nine years of withdrawals, all in the same pretty hand. Balance: one button.
  - id: order
    name: {fr: le bon de commande, en: the order form, aliases: [commande, lettre, order, letter, note]}
    about:
      fr: >-
        « Un dragon, à abattre pendant qu'il est tendre. Mille écus à la livraison. » Signé Doucet, qui n'a jamais su
        se passer d'un reçu.
      en: >-
        “One dragon, to be killed while tender. A thousand crowns on delivery.” Signed by Doucet, who never could do
        without paperwork.
  - id: cue
    name: {fr: la réplique, en: the cue, aliases: [signal, line, feuillet, page]}
    about:
      fr: >-
        Un feuillet roussi, une seule ligne : « Parais, monstre, si tu l'oses ! » Criez-la au tribunal et il viendra,
        pour cent ans de plus.
      en: >-
        One scorched page with one line on it: “Come forth, monster, if you dare!” Shout it in court and he will come,
        for another hundred years.

gear:
  spit:
    name: {fr: la broche, en: the roasting spit, aliases: [spit, tournebroche]}
    use: melee
    style: spear
    damage: 1d6
    reach: 2
    parry: 1
  harpoon:
    name: {fr: le harpon, en: the harpoon}
    use: melee
    style: spear
    damage: 1d8
    reach: 2
    parry: 1
  lid:
    name: {fr: le couvercle, en: the lid, aliases: [dents, teeth]}
    use: melee
    style: bite
    hands: 0
    damage: 1d8
profiles:
  knacker:
    profile: ordinary
    name: {fr: l'équarrisseur, en: the knacker, gender: m, aliases: [boucher, sbire, butcher, thug]}
    health: 8

people:
  - id: linotte
    name:
      fr: Linotte
      en: Linotte
      gender: f
      aliases: [souffleuse, fille, gamine, accusée, prisonnière, prompter, girl, prisoner, accused]
    about:
      fr: "La souffleuse du dragon : dix-sept ans, de l'encre au menton, la tête et les mains dans le pilori."
      en: "The dragon's prompter: seventeen, with ink on her chin and her head and hands in the pillory."
    manner:
      fr: Vive, insolente pour ne pas pleurer. Finit les phrases des autres.
      en: Quick, and cheeky so as not to cry. Finishes other people's sentences.
    when: not sunset
    greeting:
      fr: >-
        « Vous venez pour… le tuer, oui. Pardon, je finis les phrases, c'est le métier. » Elle renifle. « Six ans que
        je lui souffle son texte. Ils disent que j'ai empoisonné sa tisane. Vous voulez bien me gratter le nez, et
        ensuite me sauver la vie ? »
      en: >-
        “You've come to… kill him, yes. Sorry, I finish sentences, it's the job.” She sniffs. “Six years I've fed him
        his lines. They say I poisoned his tea. Would you mind scratching my nose, and then saving my life?”
    shrugs:
      - fr: « Ça, ce n'est pas dans mon texte. »
        en: “That's not in my script.”
      - fr: « D'ici, je vois surtout des pieds. Demandez à l'auberge. »
        en: “Mostly I see feet from here. Ask at the inn.”
    topics:
      - id: last_night
        label: {fr: Lui demander ce qui s'est passé hier soir, en: Ask her what happened last night}
        says: [raconte-moi la soirée d'hier, "quand as-tu vu Fulgence pour la dernière fois ?",
          "il était comment, à la répétition ?", "t'as rien remarqué de bizarre, la veille ?",
          je lui demande sa version des faits, je l'interroge sur les dernières heures du dragon,
          "when did you last see him alive?", walk me through yesterday evening,
          "was he acting strangely at rehearsal?", "so what went down before he died?",
          I ask Linotte for her side of the story, I question the girl about the dragon's final hours]
        words: [hier, soir, nuit, répétition, mort, dragon, Fulgence, yesterday, night, rehearsal, death, happened]
        success:
          fr: >-
            « Il répétait mal. Il se grattait contre le décor, il avait l'œil tout laiteux. Il m'a dit de rentrer,
            qu'il fermerait. Et il m'a dit merci. » Sa voix se casse. « Il ne dit jamais merci. En partant, j'ai
            croisé Gaspard, de l'auberge, avec une brouette. »
          en: >-
            “He was rehearsing badly. He kept scratching himself on the scenery, and his eyes had gone milky. He told
            me to go home, he'd lock up. And he said thank you.” Her voice cracks. “He never says thank you. On my way
            out I passed Gaspard from the inn, with a wheelbarrow.”
          mark: itching
      - id: enemies
        label: {fr: Lui demander qui en voulait au dragon, en: Ask her who wished the dragon harm}
        says: ["avait-il des ennemis ?", "à qui profite sa mort ?", "si ce n'est pas toi, qui a fait le coup ?",
          "il s'était fâché avec quelqu'un, ces temps-ci ?", je lui demande qui elle soupçonne,
          je demande à Linotte qui avait un mobile, "who would want Fulgence dead?",
          "did anyone hold a grudge against him?", "if you didn't do it, who did?",
          "anybody in town have it in for him?", I ask whether she has any suspects,
          I ask the girl who gains from his death]
        words: [ennemis, coupable, suspect, voulait, mobile, tuer, tué, assassin, enemies, culprit, motive, harm,
          kill, killed, murderer]
        success:
          fr: >-
            « Personne, il fait vivre toute la ville ! Mais il en avait assez. Il voulait voir la mer. Lundi, il est
            allé demander ses économies à maître Doucet, à la trésorerie. Le pauvre homme en a avalé sa pastille. »
          en: >-
            “Nobody, the whole town lives off him! But he'd had enough. He wanted to see the sea. On Monday he went to
            the treasury and asked Master Doucet for his savings. The poor man swallowed his lozenge.”
          reveal: retiring
          open: the_savings
      - id: scratch_nose
        label: {fr: Lui gratter le nez, en: Scratch her nose}
        says: [je lui frotte le bout du nez, je soulage sa démangeaison, "bouge pas, je te gratte",
          je lui grattouille le pif, "d'accord, le nez d'abord, ta vie ensuite",
          je lui rends ce petit service du bout de l'ongle, I rub the tip of her nose, "hold still, I'll get that itch",
          I give the poor kid a good scratch, "sure, nose first, then your life",
          I relieve her itching with a fingernail, I reach over and scratch where it tickles]
        verb: use
        hidden: true
        words: [gratte, gratter, nez, scratch, nose]
        success:
          fr: >-
            « Oh. Oh, merci. Tenez, ça vaut un secret : le coffre de la trésorerie mord, mais il s'endort si on lui
            chante une berceuse. Et prenez la fiole dans ma poche, c'était pour vous, en cas d'accident de scène. »
          en: >-
            “Oh. Oh, thank you. That's worth a secret: the chest at the treasury bites, but it drops off if you sing
            it a lullaby. And take the flask in my pocket. It was meant for you, in case of accidents on stage.”
          mark: lullaby
          give: healing_potion
    fighter: {health: 4, gear: []}
    death: {mark: outlaw, go: salt}

  - id: gaspard
    name:
      fr: Gaspard
      en: Gaspard
      gender: m
      aliases: [aubergiste, patron, tavernier, Sans-Sourcils, innkeeper, landlord, barman, host]
    about:
      fr: >-
        L'aubergiste, un colosse grisonnant. Il a perdu ses sourcils en jouant le héros il y a trente ans, et s'en
        peint chaque matin une paire au charbon, selon l'humeur.
      en: >-
        The innkeeper, a greying giant of a man. He lost his eyebrows playing the hero thirty years ago, and draws on
        a pair in charcoal every morning to suit his mood.
    manner:
      fr: Tonitruant, sentimental, incapable de mentir. Redessine ses sourcils quand il change d'avis.
      en: Booming, sentimental, a hopeless liar. Redraws his eyebrows when he changes his mind.
    greeting:
      fr: >-
        « La relève ! Gaspard Sans-Sourcils, héros de la cent quatre-vingt-deuxième. Quel malheur, hein ? Mon meilleur
        ami. Je suis anéanti. » Il surprend votre regard, se tourne vers une casserole et corrige au charbon deux
        sourcils qui étaient seulement inquiets.
      en: >-
        “The new blood! Browless Gaspard, hero of the hundred and eighty-second. Dreadful business, eh? My best
        friend. I'm shattered.” He catches your look, turns to a saucepan and corrects in charcoal two eyebrows that
        were merely worried.
    shrugs:
      - fr: « Là, il me faudrait des sourcils perplexes, et je n'ai plus beaucoup de charbon. »
        en: “I'd need puzzled eyebrows for that, and I'm low on charcoal.”
      - fr: « Aucune idée. Mais je vous ai raconté la cent quatre-vingt-deuxième ? »
        en: “No idea. But have I told you about the hundred and eighty-second?”
    topics:
      - id: gossip
        label: {fr: Lui demander les nouvelles, en: Ask him for the news}
        says: ["quoi de neuf en ville ?", "vous avez vu passer des étrangers, récemment ?",
          "qu'est-ce qui se raconte au comptoir ?", "des clients louches, cette semaine ?",
          je demande à l'aubergiste les derniers potins, je me renseigne auprès de Gaspard sur les rumeurs,
          "heard any good rumours lately?", "any strangers in town this week?", "what's the word around here?",
          "has anything odd been going on in Tisonne?", I ask the innkeeper for the local gossip,
          I ask Gaspard what his customers are talking about]
        words: [nouvelles, rumeurs, ragots, étrangers, clients, équarrisseurs, news, rumours, gossip, strangers,
          knackers]
        success:
          fr: >-
            « Des équarrisseurs campent au gué, sous l'antre. Venus pour la carcasse, à ce qu'ils disent. Sauf qu'ils
            sont arrivés mardi, et que mardi il se portait comme un charme. Et depuis quand faut-il un harpon pour un
            mort ? »
          en: >-
            “There are knackers camped at the ford, below the lair. Come for the carcass, they say. Only they got here
            on Tuesday, and on Tuesday he was fit as a flea. And since when do you need a harpoon for a corpse?”
          mark: came_early
      - id: press_gaspard
        label: {fr: Lui faire dire ce qu'il cache, en: Get him to say what he is hiding}
        says: ["que faisiez-vous hier soir avec une brouette ?", "pourquoi quarante pots de graisse d'oie ?",
          "vous mentez très mal, crachez le morceau", "une gamine va payer, dites-moi ce que vous savez",
          je cuisine l'aubergiste pour qu'il avoue son secret, je lui fais remarquer qu'il n'a pas l'air si triste,
          you know more than you're letting on, "what was in the wheelbarrow, Gaspard?",
          "come on, spill it, for the girl's sake", "what's all that goose fat and string for?",
          I press the innkeeper for the truth, I coax him into sharing his secret]
        words: [cache, vérité, brouette, graisse, mens, ami, dragon, hiding, truth, wheelbarrow, fat, lying, friend]
        when: [not moult, not dead fulgence]
        test:
          feat: persuade
          helps:
            - when: itching
              why: {fr: Linotte l'a vu hier soir, en: Linotte saw him last night}
            - when: goose_fat
              why: {fr: vous avez lu son ardoise, en: you have read his slate}
            - when: drink
              why: {fr: vous avez trinqué, en: you have drunk together}
          gain: {fr: il vide son sac, en: he comes clean}
          risk: {fr: "il noie le poisson, et le temps passe", en: "he rambles, and time goes by"}
        success:
          fr: >-
            Il s'essuie le front, et les sourcils avec. « Il a mué, voilà ! Ça lui arrive tous les trois siècles. Il a
            vu sa vieille peau sur la scène et il s'est dit : tiens, une sortie. J'ai juré de me taire, je ne savais
            pas qu'ils prendraient la petite ! Il est à la source chaude. Ma cave y mène. »
          en: >-
            He wipes his forehead, and the eyebrows with it. “He's moulted, all right? It happens every three
            centuries. He saw his old skin lying on the stage and thought, now there's an exit. I swore not to tell, I
            didn't know they'd take the girl! He's at the hot spring. My cellar goes there.”
          reveal: [moult, hiding_place]
          mark: tunnel
        failure:
          fr: >-
            Il vous raconte la cent quatre-vingt-deuxième, en entier, avec les voix. Vous n'en tirez qu'une chose,
            lâchée sur le pas de la cave : « À votre place, j'irais regarder ce cadavre dans le fond des yeux. Ou
            faire un tour à l'antre. Je n'ai rien dit. »
          en: >-
            He gives you the hundred and eighty-second, in full, with the voices. You get just one thing out of him,
            muttered at the cellar door: “If I were you I'd look that corpse in the eye. Or take a walk up to the
            lair. I never said a word.”
          tick: sunset
      - id: confront_gaspard
        label: {fr: Lui dire que le dragon est vivant, en: Tell him that the dragon is alive}
        says: ["je sais qu'il n'est pas mort, où est-il ?", "ce n'est qu'une mue, sur la place",
          "arrêtez votre cinéma, votre copain respire encore", "c'est vous qui avez recousu la vieille peau, non ?",
          je lui annonce que j'ai découvert la fausse mort, je demande à Gaspard où se planque Fulgence,
          I know Fulgence isn't dead, "that corpse is an empty skin, and you knew",
          "he's moulted, so where are you keeping him?", "game's up, your pal is still breathing",
          I tell the innkeeper I've worked out the faked death, I confront him about the shed skin]
        words: [vivant, mue, peau, cachette, alive, moult, skin, where]
        when: [moult, not tunnel, not spring]
        success:
          fr: >-
            « Chut ! » Il en casse son charbon. « J'ai juré de me taire. Mais si vous devinez tout, ce n'est pas ma
            faute. Il est à la source chaude, et ma cave y mène. Il ne sait rien, pour la petite. Je n'ai pas eu le
            cœur. »
          en: >-
            “Hush!” The charcoal snaps in his fingers. “I swore not to tell. But if you go guessing things, that's not
            my fault. He's at the hot spring, and my cellar goes there. He doesn't know about the girl. I hadn't the
            heart.”
          reveal: hiding_place
          mark: tunnel
      - id: recruit
        label: {fr: Proposer à Gaspard de vous accompagner, en: Ask Gaspard to come with you}
        says: ["venez avec moi, j'ai besoin de bras", "ça vous dirait de rejouer les héros ?",
          "lâche ton torchon, on y va ensemble", prenez une arme et suivez-moi,
          je demande à l'aubergiste de me prêter main-forte, j'enrôle Gaspard comme compagnon de route,
          "will you join me, Gaspard?", I could use a big man at my side, "fancy being a hero one more time?",
          "grab a weapon, you're with me", I invite the innkeeper to tag along, I ask him to back me up out there]
        words: [accompagner, viens, venez, aide, suivre, avec moi, come, join, help, along]
        when: [moult or hired or came_early, not with gaspard]
        success:
          fr: >-
            Il décroche la broche, en fait glisser trois poulets et se dessine deux sourcils terribles. « Trente ans
            que j'attends un rappel. »
          en: >-
            He takes down the spit, slides three chickens off it and draws himself two terrible eyebrows. “Thirty
            years I've been waiting for an encore.”
          join: gaspard
    fighter: {health: 12, stats: {strength: 1, dexterity: 0}, gear: [spit], temper: steady}
    death:
      - when: recruit
        fr: >-
          Gaspard ne se relève pas. La sueur a effacé ses sourcils, et pour la première fois vous ne savez pas ce
          qu'il pense.
        en: >-
          Gaspard does not get up. Sweat has washed off his eyebrows, and for the first time you cannot tell what he
          is thinking.
      - {when: not recruit, mark: outlaw, go: salt}

  - id: doucet
    name:
      fr: maître Doucet
      en: Master Doucet
      gender: m
      aliases: [Doucet, trésorier, banquier, comptable, treasurer, banker, clerk]
    about:
      fr: Le trésorier de la ville, rond, rose, en grand deuil de soie. Il suce des pastilles à la violette.
      en: The town treasurer, round and pink, in full silk mourning. He sucks violet lozenges.
    manner:
      fr: Onctueux. Parle de tout, même du chagrin, en termes comptables.
      en: Unctuous. Speaks of everything, even grief, in the terms of book-keeping.
    greeting:
      fr: >-
        « Une perte sèche, pour nous tous. Si c'est pour vos douze écus, la prestation n'ayant pas eu lieu… » Il
        pousse vers vous une bonbonnière. « Une pastille ? Je la déduirai. »
      en: >-
        “A dead loss, for all of us. If it's about your twelve crowns, the service not having been rendered…” He
        nudges a sweet dish towards you. “Lozenge? I'll deduct it.”
    shrugs:
      - fr: « Cela ne figure pas dans mes livres. »
        en: “That does not appear in my books.”
      - fr: « Adressez-moi une demande écrite. En trois exemplaires. »
        en: “Do put that in writing. In triplicate.”
    topics:
      - id: the_body
        label: {fr: L'interroger sur la mort du dragon, en: Question him about the dragon's death}
        says: ["de quoi Fulgence est-il mort, selon vous ?", "qui a découvert le cadavre ?",
          "qu'est-ce qui vous fait accuser Linotte ?", "c'est quoi, cette histoire de tisane empoisonnée ?",
          je demande au trésorier ce qu'il sait du meurtre, je questionne Doucet sur les circonstances du décès,
          "how exactly did the dragon die?", "were you the one who found him?", "what makes you so sure it was poison?",
          "why pin it on the prompter?", I ask the treasurer what he saw this morning, I quiz Doucet about the murder]
        words: [mort, corps, poison, Linotte, tisane, trouvé, death, body, tea, found]
        success:
          fr: >-
            « C'est moi qui l'ai trouvé, à l'aube. Un poison foudroyant, qui l'a rongé de l'intérieur : inutile d'y
            regarder de près. Cette petite avait accès à la tisane. » Un temps. « Vous n'auriez pas remarqué de
            traces, en venant ? De grosses traces ? Simple curiosité. »
          en: >-
            “I found him myself, at dawn. A violent poison that ate him away from within, so there is no need to look
            closely. That girl had access to the tea.” A pause. “You didn't notice any tracks on your way here? Large
            tracks? Idle curiosity.”
          mark: odd_question
      - id: squeeze
        label: {fr: Exiger de voir les économies du dragon, en: Demand to see the dragon's savings}
        says: ["ouvrez cette porte de fer, tout de suite", "où est passé l'or de Fulgence ?",
          file-moi la clé ou je me fâche, "montrez-moi ses dépôts, si vous n'avez rien à cacher",
          je le menace pour qu'il déverrouille la chambre forte,
          j'empoigne le trésorier et je réclame une inspection du magot, unlock that vault or else,
          "where is Fulgence's money, Doucet?", "hand over the keys, you little weasel",
          "I want to count his gold myself, now", I lean on the treasurer until he opens the strongroom,
          "I insist on inspecting the deposits, hand on my sword"]
        words: [économies, argent, trésor, comptes, clé, menace, savings, money, gold, hoard, accounts, key, threaten]
        when: not vault
        test:
          feat: intimidate
          helps:
            - when: retiring
              why: {fr: vous savez ce que Fulgence lui a demandé, en: you know what Fulgence asked him for}
            - when: new_money
              why: {fr: son train de vie parle contre lui, en: his furniture tells against him}
            - when: hired
              why: {fr: vous savez qui il a engagé, en: you know whom he hired}
          gain: {fr: il ouvre la chambre forte, en: he opens the strongroom}
          risk: {fr: il vous enterre sous les formulaires, en: he buries you in forms}
        success:
          fr: >-
            La pastille descend de travers. « Mais bien sûr. Rien à cacher. » Il ouvre la porte de fer et reste
            prudemment en haut des marches. « Ne faites pas attention au coffre. Il est très joueur. »
          en: >-
            The lozenge goes down the wrong way. “But of course. Nothing to hide.” He unlocks the iron door and stays
            well back from the steps. “Don't mind the chest. He's very playful.”
          mark: way_down
        failure:
          fr: >-
            « Certainement. Remplissez ceci. » Au onzième formulaire, vous comprenez qu'il les invente à mesure. Il
            faudra entrer autrement.
          en: >-
            “Certainly. Just fill this in.” At the eleventh form you realise that he is making them up as he goes. You
            will need another way in.
          tick: sunset
      - id: confront_doucet
        label: {fr: Lui mettre le registre sous le nez, en: Put the ledger under his nose}
        says: [expliquez-moi ces neuf ans de retraits, "c'est bien votre écriture, dans ce livre ?",
          "vous avez tout dépensé, espèce de voleur", "il reste un bouton, tu t'es bien gavé",
          je jette les comptes sur son bureau, "je l'accuse de détournement, registre à l'appui",
          "I've read your books, you robbed him blind", "care to explain these withdrawals?",
          "so that's how you paid for the harpsichord, thief", "two centuries of savings and one button left?",
          I slam the account book down in front of him, I confront the treasurer with proof of his embezzlement]
        on: ledger
        words: [voleur, accuse, registre, montre, thief, ledger, show]
        when: ledger
        success:
          fr: >-
            « Un dragon, ça dort sur son or, ça ne le retire pas ! Comment pouvais-je prévoir ? » Il se reprend.
            « Portez cela au tribunal, et la ville apprend qu'elle est ruinée. Ou bien laissez faire Ragonde, ma
            spécialiste, et il y aura une part pour vous. »
          en: >-
            “Dragons sleep on their gold, they don't withdraw it! How was I to know?” He collects himself. “Take that
            to court and the town learns that it is ruined. Or let my specialist, Ragonde, do her work, and there will
            be a share for you.”
          reveal: [hired, moult]
    fighter: {health: 6, stats: {strength: 0, dexterity: 0}, temper: wary}
    death:
      fr: >-
        Maître Doucet s'affaisse parmi ses pastilles. La clé de la porte de fer roule à vos pieds. Il vaudrait mieux,
        à présent, qu'il ait été coupable de quelque chose.
      en: >-
        Master Doucet subsides among his lozenges. The key to the iron door rolls to your feet. It would be as well,
        now, if he turned out to be guilty of something.
      mark: way_down

  - id: bourrache
    name:
      fr: Bourrache
      en: Bourrache
      gender: m
      aliases: [contremaître, équarrisseur, équarrisseurs, chef, garde, foreman, knacker, knackers, guard]
    about:
      fr: >-
        Le contremaître des équarrisseurs. Un tablier de cuir, un gourdin, et le front d'un homme qui compte sur ses
        doigts.
      en: The knackers' foreman. A leather apron, a club, and the brow of a man who counts on his fingers.
    manner:
      fr: Lent, consciencieux. En dit toujours un peu plus qu'il ne devrait.
      en: Slow and conscientious. Always says slightly more than he should.
    greeting:
      fr: >-
        « On passe pas. La patronne a dit : personne ne monte tant qu'on l'a pas trouvé. » Il réfléchit. « Trouvé
        rien. Tant qu'on a pas trouvé rien. »
      en: >-
        “No going past. Boss said, nobody goes up till we've found him.” He thinks. “Found nothing. Till we've found
        nothing.”
    shrugs:
      - fr: « Faut voir ça avec la patronne. »
        en: “You'd have to ask the boss.”
      - fr: « On me paie pas pour savoir. D'ailleurs on me paie pas. »
        en: “I'm not paid to know. Come to that, I'm not paid.”
    topics:
      - id: bluff_ford
        label: {fr: Prétendre venir de la part du client, en: Claim that their client sent you}
        says: [c'est maître Doucet qui m'envoie, je viens inspecter le travail pour votre commanditaire,
          j'ai un message urgent pour votre patronne, "laisse passer, mon gars, on a le même employeur",
          je me fais passer pour l'émissaire du trésorier, je baratine le contremaître en me disant de la maison,
          Doucet sent me to check on the job, "let me through, I work for your client",
          your boss is expecting me up there, "relax, mate, we're on the same payroll",
          I pose as the treasurer's messenger, I lie to the foreman that I'm here on official business]
        words: [client, Doucet, envoie, prétends, mens, inspection, sent, pretend, lie, bluff]
        when: not crossed
        test:
          feat: deceive
          helps:
            - when: came_early or hired
              why: {fr: vous savez qu'on les a fait venir, en: you know that they were sent for}
            - when: doucet
              why: {fr: vous sentez la violette, en: you smell of violets}
          gain: {fr: "il vous laisse passer, et bavarde", en: "he lets you by, and chats"}
          risk: {fr: il lève son gourdin, en: he raises his club}
        success:
          fr: >-
            « Ah, maître Doucet ! Dites-lui qu'on l'aura, son dragon. La patronne fouille la montagne. Tenez,
            rendez-lui son papier, personne sait lire. »
          en: >-
            “Oh, Master Doucet! Tell him he'll get his dragon. Boss is searching the mountain. Here, give him his
            paper back, none of us can read.”
          reveal: hired
          give: order
          mark: crossed
        failure:
          fr: « Et il s'appelle comment, le client ? Parce qu'il a dit que si on demandait, fallait taper. »
          en: “And what's he called, the client? Only he said if anybody came asking, we was to hit them.”
          fight: ford_fight
      - id: no_wages
        label: {fr: Lui montrer qu'il ne sera jamais payé, en: Show him that he will never be paid}
        says: ["votre client n'a plus un sou, regardez", vous ne toucherez jamais votre salaire,
          "tu bosses pour des prunes, mon vieux", "un bouton à partager, ça vous va, comme paie ?",
          je lis le solde du registre à Bourrache, je lui prouve avec les comptes que la caisse est vide,
          "you're working for nothing, the treasury's empty", "Doucet is broke, it's all in this book",
          "hope you like buttons, that's your whole pay", there's no money left for your wages,
          I read the foreman the last page of the ledger, I use the accounts to prove they've been stiffed]
        on: ledger
        words: [registre, payé, salaire, paie, ledger, paid, wages]
        when: [ledger, not ford_fight]
        success:
          fr: >-
            Vous lui lisez le solde. Il le compte sur ses doigts, ce qui va vite. « Un bouton. À cinq. » Il vous tend
            un papier, dénoue son tablier et emmène ses hommes à la fête.
          en: >-
            You read him the balance. He counts it on his fingers, which does not take long. “One button. Between
            five.” He hands you a paper, unties his apron and takes his men off to the fair.
          reveal: hired
          give: order
          mark: [crossed, camp_empty]
          leave: bourrache
    fighter: {health: 12, stats: {strength: 1, dexterity: 0}, gear: [great_club]}
    fight: ford_fight

  - id: fulgence
    name: {fr: Fulgence, en: Fulgence, gender: m, aliases: [dragon, monstre, bête, monster, beast, wyrm]}
    about:
      fr: >-
        Douze mètres de dragon rose et mou comme une crevette épluchée, luisant de graisse d'oie. Il n'y voit presque
        rien, et tient son meilleur profil vers vous à tout hasard.
      en: >-
        Forty feet of dragon, pink and soft as a peeled prawn and glistening with goose fat. He can hardly see, and
        keeps his better profile towards you on the off chance.
    manner:
      fr: Vieux tragédien, vaniteux et tendre. Tout lui rappelle une de ses morts.
      en: An old tragedian, vain and tender. Everything reminds him of one of his deaths.
    greeting:
      fr: >-
        « Ne me regardez pas, je ne suis pas habillé. » Un soupir fait des vagues. « Vous deviez me tuer à midi, je
        crois ? Navré. Dites-moi seulement : comment étais-je ? Ont-ils pleuré ? »
      en: >-
        “Don't look at me, I'm not dressed.” A sigh sends waves across the pool. “You were to kill me at noon, I
        believe? So sorry. Only tell me: how was I? Did they weep?”
    shrugs:
      - fr: « Je l'ignore. D'ordinaire, on me souffle. »
        en: “I couldn't say. As a rule, somebody prompts me.”
      - fr: « Cela me rappelle ma mort de l'an quatre-vingt-dix. Il pleuvait. J'ai été sublime. »
        en: “That reminds me of my death in the year ninety. It rained. I was sublime.”
    topics:
      - id: why_hide
        label: {fr: Lui demander pourquoi il fait le mort, en: Ask him why he is playing dead}
        says: ["pourquoi cette mise en scène ?", "qu'est-ce qui vous a pris de simuler votre décès ?",
          "vous fuyez quoi, au juste ?", "t'en avais marre du métier, c'est ça ?",
          je demande au dragon les raisons de sa disparition, je le prie d'expliquer ce qu'il fait caché ici,
          "why did you fake your death?", "what are you doing hiding down here?", "why let the whole town mourn you?",
          "so what's with the vanishing act?", I ask Fulgence to explain the charade,
          I ask the dragon what made him walk out]
        words: [pourquoi, faire le mort, caché, mer, retraite, why, playing dead, hiding, sea, retire]
        when: not hunt
        success:
          fr: >-
            « Mon engagement se renouvelle tous les cent ans, ce soir justement, sauf décès. Je suis mort deux cent
            douze fois sur la même planche, et je n'ai jamais vu la mer. J'ai demandé mes économies à Doucet ; il a
            pâli. Alors, quand ma peau est tombée, si ressemblante… »
          en: >-
            “My engagement renews itself every hundred years, tonight as it happens, unless I am deceased. I have died
            two hundred and twelve times on the same plank, and I have never seen the sea. I asked Doucet for my
            savings and he turned white. So when my skin came off, and such a good likeness…”
          reveal: retiring
      - id: tell_linotte
        label: {fr: Lui apprendre que Linotte est accusée, en: Tell him that Linotte stands accused}
        says: [votre souffleuse est au pilori à cause de vous, ils croient que Linotte vous a empoisonné,
          la petite part aux mines de sel ce soir, "revenez témoigner, sinon la gamine va trinquer",
          je lui annonce qu'une innocente est jugée pour son meurtre, je le supplie de se montrer pour sauver Linotte,
          they've arrested Linotte for your murder, your prompter is getting the salt mines for life,
          the kid's taking the fall for your stunt, "please come back, or an innocent girl is condemned",
          I break the news about the trial, I explain that the town blames the girl for poisoning him]
        words: [Linotte, souffleuse, accusée, condamnée, pilori, mines, revenir, témoigner, prompter, accused,
          condemned, pillory, return, testify]
        success:
          - fr: >-
              L'eau cesse de clapoter. « Ma Linotte ? » Il se tait longtemps, sans aucun effet. Puis il pousse vers
              vous un feuillet. « Ma réplique d'entrée. Criez-la au tribunal et je viendrai ; je n'ai jamais manqué
              une entrée. J'en reprendrai pour cent ans. Si vous trouvez un autre moyen… mais ne la laissez pas
              partir. »
            en: >-
              The water stops lapping. “My Linotte?” He is silent for a long time, and not for effect. Then he pushes
              a page towards you. “My cue. Shout it in court and I shall come; I have never missed an entrance. It
              will mean another hundred years. If you can find some other way… but do not let them take her.”
            give: cue
          - fr: >-
              « Touchant », dit une voix. Une femme descend les marches, un harpon sur l'épaule, des tabliers de cuir
              dans son ombre. « Ragonde, abattage de dragons. Doucet m'en offre mille écus. Il y en a cent pour vous
              si vous regardez ailleurs. »
            en: >-
              “Touching,” says a voice. A woman is coming down the steps with a harpoon on her shoulder and leather
              aprons in her shadow. “Ragonde. Dragons slaughtered. Doucet is giving me a thousand crowns for this one.
              There's a hundred for you if you look the other way.”
            mark: hunt
            reveal: hired
      - id: other_way
        label: {fr: Chercher avec lui un autre moyen, en: Look for another way with him}
        says: [il doit bien exister une autre solution, "comment la sauver sans que vous repreniez cent ans ?",
          "vous n'auriez pas un plan B ?", "et si vous restiez mort, on ferait comment ?",
          je lui demande conseil pour éviter son retour, je réfléchis avec Fulgence à une échappatoire,
          "is there no alternative to calling you?", "how do we free her without exposing you?",
          "got any better ideas?", let's find a loophole so you can see the sea,
          I ask the dragon what else we could try, I brainstorm with him for a different plan]
        words: [moyen, idée, solution, plan, conseil, way, idea, advice]
        when: [cue, not hunt]
        success:
          fr: >-
            « Au théâtre, il faut un coupable, ou pas de crime. Pour le coupable, voyez les livres de Doucet. Pour le
            crime… Lisez-moi donc votre contrat. » Vous lisez. Il sourit de toutes ses gencives. « Sans pouvoir en
            être inquiétée. Évidemment, on vous haïrait un peu. »
          en: >-
            “A play needs a culprit, or else no crime. For the culprit, try Doucet's books. As for the crime… Read me
            your contract, would you?” You read it. He smiles with all his gums. “Shall not be troubled for it. They
            would hate you a little, of course.”
          reveal: loophole
      - id: flatter
        label: {fr: Le complimenter sur sa mort, en: Compliment him on his death}
        says: ["vous étiez sublime, toute la ville sanglotait", "oui, ils ont pleuré à chaudes larmes",
          "chapeau, l'artiste, j'y ai cru", "c'était votre plus beau rôle, maître", j'applaudis et je loue son talent,
          je lui passe de la pommade sur son jeu d'acteur, "you were magnificent, not a dry eye anywhere",
          "bravo, the finest corpse I ever saw", "they wept buckets, even the judge",
          "honestly, you nailed it, what a performance", I butter him up about his acting,
          I tell the old ham he's a great tragedian]
        hidden: true
        words: [pleuré, bravo, magnifique, sublime, complimente, applaudis, flatte, wept, magnificent, praise,
          applaud, flatter]
        success:
          fr: >-
            « Vraiment ? Même au fond ? » Il rosit, si c'est possible, et une vraie flammèche lui sort d'un naseau. Il
            pleure un peu, dans votre gourde : les larmes de dragon referment les plaies.
          en: >-
            “Truly? Even at the back?” He turns pinker, if that is possible, and a real flicker of flame escapes one
            nostril. He weeps a little, into your flask. Dragon's tears close wounds.
          give: healing_potion
    fighter: {profile: brute, health: 12, gear: [fangs], temper: wary}
    death:
      fr: Il ne dit pas un mot, ne porte pas la patte à son cœur. Il meurt très mal, très vite, comme tout le monde.
      en: He makes no speech and lays no claw on his heart. He dies very badly and very fast, like anybody else.
      unmark: hunt
      take: cue
      leave: ragonde

  - id: ragonde
    name:
      fr: Ragonde
      en: Ragonde
      gender: f
      aliases: [tueuse, chasseuse, patronne, femme, hunter, killer, slayer, boss, woman]
    about:
      fr: Une tueuse de dragons sèche comme une trique, la moitié du visage lustrée par une vieille brûlure.
      en: A dragon-killer as lean as a lath, half her face polished by an old burn.
    manner:
      fr: Brève, sans haine. Ne croit qu'à l'argent comptant et ne craint que le feu.
      en: Curt, with no malice. Believes in cash and fears nothing but fire.
    when: hunt
    greeting:
      fr: >-
        « Rien de personnel. Je l'ai vu mourir quand j'étais petite, c'est ce qui m'a donné la vocation. » Elle ne
        quitte pas des yeux les naseaux du dragon. « Ils ne crachent pas, pendant la mue. En principe. »
      en: >-
        “Nothing personal. I saw him die when I was little, it's what gave me the calling.” Her eyes never leave the
        dragon's nostrils. “They can't breathe fire in the moult. As a rule.”
    shrugs:
      - fr: « Je suis payée à la pièce, pas à l'heure. »
        en: “I'm paid by the head, not by the hour.”
      - fr: « Poussez-vous, ou ne vous poussez pas. Mais décidez. »
        en: “Move, or don't. But pick one.”
    fighter: {profile: soldier, health: 16, to_hit: 0, gear: [harpoon, dagger], holding: [harpoon]}
    fight: spring_fight

  - id: hermance
    name:
      fr: dame Hermance
      en: Dame Hermance
      gender: f
      aliases: [Hermance, juge, baillie, magistrate, judge, reeve]
    about:
      fr: La juge de Tisonne, minuscule sous sa toque. Elle a les yeux rouges et applique la loi à la virgule près.
      en: Tisonne's judge, tiny under her cap. Her eyes are red, and she applies the law to the last comma.
    manner: {fr: "Sèche, exacte, honnête. Numérote ses phrases.", en: "Dry, exact and honest. Numbers her sentences."}
    greeting:
      - when: not sunset
        fr: >-
          « Premièrement, je l'aimais beaucoup. Deuxièmement, cela n'entre pas en compte. Troisièmement, j'ai un
          cadavre, une tisane et une souffleuse. Apportez-moi mieux avant le coucher du soleil. Vous ne plaiderez
          qu'une fois. »
        en: >-
          “Firstly, I was very fond of him. Secondly, that is immaterial. Thirdly, I have a corpse, a pot of tea and a
          prompter. Bring me something better before sunset. You will plead only once.”
      - when: sunset
        fr: « Premièrement, c'est jugé. Deuxièmement, je le regrette. Il n'y a pas de troisièmement. »
        en: “Firstly, the case is closed. Secondly, I regret it. There is no thirdly.”
    shrugs:
      - fr: « Premièrement, c'est hors sujet. Deuxièmement, voir premièrement. »
        en: “Firstly, that is irrelevant. Secondly, see firstly.”
      - fr: « Le tribunal n'a pas d'opinion. Le tribunal veut des pièces. »
        en: “The court has no opinion. The court wants exhibits.”
    topics:
      - id: the_law
        label: {fr: Lui demander ce qui innocenterait Linotte, en: Ask what would clear Linotte}
        says: ["quelles preuves vous faut-il ?", "comment puis-je la faire acquitter ?",
          "que dit la loi, madame la juge ?", "il vous faudrait quoi pour relâcher la petite ?",
          je demande à dame Hermance ce qui la ferait changer d'avis,
          je me renseigne sur les pièces que le tribunal accepte, "what evidence would satisfy the court?",
          "how can I get the charges dropped?", "what does the law require, Your Honour?",
          "what's it going to take to get her off?", I ask the judge what I need to bring,
          I ask Hermance on what grounds she could acquit]
        words: [loi, preuve, innocenter, faut, law, proof, evidence, clear, need]
        when: not sunset
        success:
          fr: >-
            « Un autre coupable, avec un mobile et une pièce signée. Ou un meurtre qui n'en soit pas un. Ou la
            victime, debout. Et ne me dites pas que le corps sonne creux : maître Doucet a certifié que c'est l'effet
            du poison. »
          en: >-
            “Another culprit, with a motive and something signed. Or a killing that is no murder. Or the victim, on
            his feet. And do not tell me that the body sounds hollow. Master Doucet has certified that the poison does
            that.”
      - id: prove
        label:
          fr: Accuser Doucet, registre et bon de commande à l'appui
          en: Accuse Doucet, with the ledger and the order form
        says: ["le coupable, c'est Doucet, et voici deux pièces signées",
          "il a volé le dragon puis commandé sa mort, lisez", "voilà les comptes, voilà la commande, coffrez-le",
          "arrêtez le trésorier, j'ai tout par écrit", je dépose le registre et le bon devant la juge,
          je dénonce Doucet en produisant mes deux documents, "here are the ledger and the signed order, Your Honour",
          "Doucet stole the savings and hired a killer, read these",
          "the treasurer's your crook, and I've got the paperwork", these two exhibits prove Doucet's guilt,
          I lay both documents before the judge, I expose the treasurer with his accounts and his letter]
        on: [ledger, order]
        words: [accuse, Doucet, preuves, trésorier, proof, evidence, treasurer]
        when: [ledger, order, not sunset]
        success:
          - fr: >-
              Elle lit tout, deux fois, puis ôte ses lunettes. « Premièrement, un mobile. Deuxièmement, une commande.
              Troisièmement, un dragon mort. Qu'on ouvre ce pilori. »
            en: >-
              She reads it all, twice, and takes off her spectacles. “Firstly, a motive. Secondly, an order. Thirdly,
              a dead dragon. Open that pillory.”
            mark: [freed, exposed]
          - {when: dead fulgence, go: trophy}
          - go: sea
      - id: plead
        label: {fr: Plaider pour Linotte avec ce que vous avez, en: Plead for Linotte with what you have}
        says: ["cette enfant est innocente, madame la juge", "la tisane était inoffensive, j'en ai bu",
          "je vous en supplie, accordez-lui le bénéfice du doute",
          "voyons, la gamine l'adorait, ça ne tient pas debout", je prends la défense de la souffleuse,
          j'expose mes indices pour obtenir l'acquittement, "Linotte didn't do it, hear me out",
          "have mercy, she's only seventeen and she loved him", "nobody was poisoned, so there's reasonable doubt",
          "come on, the case against the kid is rubbish", I make a speech in the girl's defence,
          I argue for acquittal as best I can]
        words: [plaide, défends, innocente, accuse, Doucet, plead, defend, innocent]
        when: [not ledger or not order, not sunset, ledger or order or harmless or moult]
        test:
          feat: persuade
          difficulty: 2
          helps:
            - when: ledger
              why: {fr: le registre donne un mobile, en: the ledger gives a motive}
            - when: order
              why: {fr: le bon de commande est signé, en: the order form is signed}
            - when: harmless
              why: {fr: vous avez goûté la tisane, en: you have tasted the tea}
            - when: with gaspard
              why: {fr: Gaspard témoigne, en: Gaspard speaks up}
          gain: {fr: Linotte est acquittée, en: Linotte is acquitted}
          risk:
            fr: vous ne pourrez plus plaider, et le jour baisse
            en: you cannot plead again, and the day wears on
        success:
          - fr: >-
              Vous parlez longtemps, et pour une fois personne ne vous souffle. Dame Hermance se mouche.
              « Premièrement, j'ai un doute. Deuxièmement, cela suffit. Qu'on ouvre ce pilori. »
            en: >-
              You speak at length, with nobody to prompt you. Dame Hermance blows her nose. “Firstly, I have a doubt.
              Secondly, that is enough. Open that pillory.”
            mark: freed
          - {when: ledger or order, mark: exposed}
          - {when: dead fulgence, go: trophy}
          - go: sea
        failure:
          fr: >-
            « Premièrement, c'était émouvant. Deuxièmement, ce n'était pas une preuve. Revenez avec des pièces, ou ne
            revenez pas. »
          en: “Firstly, that was moving. Secondly, it was not evidence. Come back with exhibits or not at all.”
          tick: [sunset, sunset]
      - id: confess
        label:
          fr: Déclarer que vous avez tué le dragon, comme convenu
          en: Declare that you killed the dragon, as agreed
        says: ["c'est moi qui l'ai tué, relâchez-la", "mon contrat m'autorisait à l'occire, par tout moyen",
          "j'ai fait mon boulot, vous me devez douze écus", "il n'y a pas de crime, on m'a engagée pour ça",
          je m'accuse à la place de Linotte, j'endosse la mort du dragon en invoquant la clause,
          "I slew him myself, exactly as I was hired to", "it was me, Your Honour, and perfectly legal",
          my contract never says it had to be pretend, "yep, I did him in, now pay up",
          I take the blame and cite the clause, I confess to the killing and show my contract]
        on: contract
        words: [avoue, dénonce, moi, contrat, tué, confess, blame, contract, killed]
        when: [loophole or dead fulgence, not sunset]
        success:
          - fr: >-
              Un grondement monte des bancs. Dame Hermance suit du doigt chaque ligne de votre contrat.
              « Premièrement, c'est ignoble. Deuxièmement, c'est en règle. Qu'on libère la petite, et qu'on verse
              douze écus à cette personne. »
            en: >-
              A growl rises from the benches. Dame Hermance runs a finger under every line of your contract. “Firstly,
              this is vile. Secondly, it is in order. Release the girl, and pay this person twelve crowns.”
            mark: freed
          - {when: dead fulgence, go: trophy}
          - go: sea
    fighter: {health: 6, gear: [staff]}
    death: {mark: outlaw, go: salt}

encounters:
  - id: chest_fight
    intro:
      fr: Le coffre se dresse sur quatre pieds griffus. Il a beaucoup plus de dents que de serrures.
      en: The chest rises on four clawed feet. It has a great many more teeth than locks.
    map: |
      ############
      #..........#
      #..#....#..#
      ...........#
      #..#....#..#
      #..........#
      ############
    things:
      - {id: stairs, name: {fr: l'escalier, en: the stairs, gender: m, aliases: [sortie, exit]}, at: A4, properties: [fixed]}
      - {id: shelves, name: {fr: l'étagère, en: the shelves, gender: f, aliases: [shelf]}, at: [F2, G2], cover: light, properties: [heavy]}
      - {id: lamp, name: {fr: la lampe à huile, en: the oil lamp, aliases: [lampe, lamp]}, at: E4, properties: [hanging, burning, fragile]}
      - {id: sacks, name: {fr: les sacs vides, en: the empty sacks, gender: m, aliases: [sac, sack]}, at: C6, properties: [binding]}
      - {id: dust, name: {fr: la poussière, en: the dust}, properties: [loose]}
    party: [C4, B5]
    fighters:
      - id: guard_chest
        profile: brute
        name: {fr: le coffre, en: the chest, aliases: [malle, coffer, box]}
        health: 28
        stats: {strength: 3}
        gear: [lid]
        at: H4
    victory:
      fr: >-
        Le coffre bascule sur le dos, agite les pieds et recrache un gros registre. Vous l'ouvrez à la dernière page.
      en: The chest rolls on its back, waves its feet and coughs up a fat ledger. You turn to the last page.
      mark: chest_beaten
      reveal: theft
      give: ledger
      close: the_savings
    defeat:
      fr: >-
        Il vous avale, vous garde une heure et vous recrache, faute de valeur. Puis il s'endort pour digérer. Vous
        avez mis ce temps à profit : vous tenez le registre, et vous l'avez lu.
      en: >-
        It swallows you, keeps you an hour and spits you out as being of no value. Then it dozes off. You have used
        the time well: you are holding the ledger, and you have read it.
      mark: chest_beaten
      reveal: theft
      give: ledger
      close: the_savings
      tick: [sunset, sunset]
    flight:
      fr: Vous remontez quatre à quatre. Le coffre, qui n'a jamais su prendre un escalier, retourne se coucher.
      en: You take the stairs four at a time. The chest, which has never mastered stairs, goes back to bed.
      tick: sunset
      go: treasury
    surrender:
      fr: Vous levez les mains. Le coffre vous renifle, prélève votre monnaie et vous pousse vers la sortie.
      en: You put up your hands. The chest sniffs you, deducts your small change and herds you to the door.
      tick: sunset
      go: treasury

  - id: ford_fight
    intro:
      fr: Bourrache crache dans ses mains. Derrière lui, un équarrisseur pose sa louche et choisit un couteau.
      en: Bourrache spits on his hands. Behind him, a knacker puts down his ladle and selects a knife.
    map: |
      ################
      #..............#
      #..............#
      ................
      #..............#
      #..............#
      ################
    things:
      - {id: road, name: {fr: la route, en: the road, aliases: [sortie, exit]}, at: A4, properties: [fixed]}
      - {id: stones, name: {fr: les pierres du gué, en: the stepping stones, gender: f, aliases: [gué, torrent, ford, stream]}, at: [F3, F4, F5], properties: [fixed, slippery]}
      - {id: pot, name: {fr: la marmite, en: the cooking pot, aliases: [soupe, soup, pot]}, at: I6, cover: light, properties: [heavy, burning]}
      - {id: wagon, name: {fr: le chariot, en: the wagon}, at: [K2, L2], cover: solid, properties: [heavy]}
      - {id: net, name: {fr: le filet, en: the net}, at: E6, properties: [binding]}
      - {id: hooks, name: {fr: les crocs de boucher, en: the meat hooks, gender: m, aliases: [crochets, hooks]}, at: H2, properties: [hanging, sharp]}
      - {id: gravel, name: {fr: le gravier, en: the gravel}, properties: [loose]}
    party: [D4, C5]
    fighters:
      - {id: bourrache, at: H4}
      - {id: cook, profile: knacker, at: K5}
    spared: bourrache
    victory:
      fr: >-
        Bourrache s'assied dans le torrent et annonce qu'il démissionne. Avant de s'en aller en boitant, il vous
        laisse un papier plié en huit : la commande de son client.
      en: >-
        Bourrache sits down in the stream and announces his resignation. Before he limps off he leaves you a paper
        folded in eight: his client's order.
      reveal: hired
      give: order
      mark: [crossed, camp_empty]
      leave: bourrache
      rest: breather
    defeat:
      fr: >-
        Vous rouvrez les yeux dans un lit de l'auberge, où une lavandière a rapporté ce qu'elle a trouvé dans le
        torrent. Elle dit que les équarrisseurs ont levé le camp pour fouiller la montagne.
      en: >-
        You open your eyes in a bed at the inn, where a washerwoman has handed in what she found in the stream. She
        says that the knackers have struck camp to search the mountain.
      mark: [crossed, camp_empty]
      leave: bourrache
      rest: care
      tick: [sunset, sunset]
      go: inn
    flight:
      fr: Vous filez par les éboulis, vers le haut. Ils renoncent les premiers, mais le détour est long.
      en: You bolt up the scree. They give up before you do, but it is a long way round.
      mark: crossed
      tick: sunset
      go: lair
    surrender:
      fr: >-
        Ils vous ligotent, puis se disputent sur la suite, assez fort pour vous apprendre qui les paie. À l'heure de
        la sieste, le nœud cède et vous filez vers l'antre.
      en: >-
        They tie you up and argue about what comes next, loudly enough for you to learn who is paying. When they nap,
        the knot gives and you slip off to the lair.
      reveal: hired
      mark: crossed
      tick: [sunset, sunset]
      go: lair

  - id: spring_fight
    intro:
      fr: >-
        Ragonde fait tourner son harpon. « Côté jardin ! » vous crie Fulgence, qui n'y voit rien. Pour la première
        fois en deux cent douze ans, le héros se bat pour le dragon.
      en: >-
        Ragonde twirls her harpoon. “Stage left!” cries Fulgence, who cannot see a thing. For the first time in two
        hundred and twelve years, the hero is fighting for the dragon.
    map: |
      ################
      #....#.........#
      #..............#
      ................
      #..............#
      #.........#....#
      ################
    things:
      - {id: passage, name: {fr: la galerie, en: the tunnel, aliases: [sortie, exit]}, at: A4, properties: [fixed]}
      - {id: vent, name: {fr: le jet de vapeur, en: the steam vent, aliases: [vapeur, geyser, steam]}, at: H5, properties: [fixed, burning]}
      - {id: fat, name: {fr: le pot de graisse, en: the pot of goose fat, aliases: [graisse, pot, fat, grease]}, at: E5, properties: [slippery, fragile]}
      - {id: stalactite, name: {fr: la stalactite, en: the stalactite}, at: I3, properties: [hanging, heavy, sharp]}
      - {id: towel, name: {fr: la serviette géante, en: the giant towel, aliases: [serviette, towel]}, at: D3, properties: [binding]}
      - {id: barrow, name: {fr: la brouette, en: the wheelbarrow}, at: F6, cover: light, properties: [heavy]}
    party: [E4, D5]
    fighters:
      - {id: ragonde, at: K4}
      - {id: porter, profile: knacker, health: 6, at: N3}
    spared: ragonde
    victory:
      fr: >-
        Le harpon coule au fond du bassin, et ce qui reste de l'entreprise quitte la grotte. Un papier flotte sur
        l'eau : la commande. « Un peu rapide, dit Fulgence, mais quelle sincérité. Trempez-vous donc, cette eau répare
        tout. »
      en: >-
        The harpoon sinks to the bottom of the pool, and what is left of the firm leaves the cave. A paper floats on
        the water: the order. “A trifle rushed,” says Fulgence, “but so sincere. Do have a soak, this water mends
        anything.”
      unmark: hunt
      leave: ragonde
      give: order
      rest: care
    defeat:
      fr: >-
        Du sol, vous voyez partir le harpon. Fulgence hurle, se cabre, maudit les étoiles et retombe. Ragonde scie une
        corne et s'en va. Longtemps après, un œil s'ouvre. « Sous l'aisselle, le harpon. Vieux truc. Je crois que
        c'était ma meilleure. »
      en: >-
        From the floor you see the harpoon fly. Fulgence howls, rears, curses the stars and falls. Ragonde saws off a
        horn and goes. A long while later, one eye opens. “Under the armpit. An old trick. I do believe that was my
        best.”
      unmark: hunt
      mark: one_horn
      leave: ragonde
      tick: [sunset, sunset]
    flight:
      - fr: Vous courez. Un reflet sur l'eau vous montre la fin, que vous auriez préféré manquer.
        en: You run. A reflection in the water shows you the end, which you would rather have missed.
        kill: fulgence
      - go: lair
    surrender:
      fr: >-
        Vous baissez les armes. Alors Fulgence porte la patte à son cœur, râle « L'émotion… » et expire de façon si
        déchirante que Ragonde ôte son bonnet. Elle scie une corne et s'en va. Il attend une heure pour demander :
        « Alors ? »
      en: >-
        You lower your guard. At that, Fulgence clutches his heart, gasps “The shock…” and expires so piteously that
        Ragonde takes off her cap. She saws off a horn and goes. He waits an hour before asking, “Well?”
      unmark: hunt
      mark: one_horn
      leave: ragonde
      tick: [sunset, sunset]

scenes:
  - id: square
    name:
      fr: la grand-place
      en: the town square
      aliases: [place, ville, village, tréteaux, square, town, marketplace]
    text:
      - fr: >-
          Les guirlandes sont restées, on y a noué du crêpe. Sur les tréteaux gît la dépouille du dragon, douze mètres
          d'écailles vertes, à côté d'une théière grande comme un tonneau.
        en: >-
          The bunting is still up, with black crape knotted to it. On the stage lies the dragon's body, forty feet of
          green scales, beside a teapot the size of a barrel.
      - when: sunset
        fr: Le pilori est vide. Devant le tribunal, on attelle la charrette.
        en: The pillory is empty. Outside the courthouse they are hitching up the cart.
    enter:
      fr: >-
        Une jeune fille est au pilori. « Linotte, souffleuse, empoisonneuse ! braille le crieur. Jugement au coucher
        du soleil, et les mines de sel à vie ! » Elle lui souffle la fin, qu'il allait oublier. Puis elle vous
        regarde : dans toute cette foule, il n'y a que vous qui ne soyez pas d'ici.
      en: >-
        A girl stands in the pillory. “Linotte, prompter and poisoner!” bawls the crier. “Judgment at sunset, and the
        salt mines for life!” She feeds him the end, which he was about to forget. Then she looks at you, the one
        person in all this crowd who is not from here.
      give: contract
      open: [what_happened, save_linotte]
    people: linotte
    things:
      - id: body
        name:
          fr: la dépouille
          en: the body
          aliases: [corps, cadavre, carcasse, dragon, écailles, tréteaux, scène, corpse, carcass, scales, stage, skin]
        about:
          fr: >-
            Pas une plaie, pas une mouche. Les yeux sont deux hublots laiteux, la gueule bâille comme une porte de
            grange. Quand le vent se lève, vous jureriez que la queue se soulève un peu.
          en: >-
            Not a wound, not a fly. The eyes are two milky panes and the jaws gape like a barn door. When the wind
            gets up, you could swear that the tail lifts a little.
          mark: seen_body
      - id: teapot
        name: {fr: la théière, en: the teapot, aliases: [tisane, infusion, poison, tea, pot]}
        about:
          fr: >-
            La pièce à conviction, encore pleine à ras bord : il n'en a pas bu une goutte. Elle sent le tilleul et le
            miel. Personne n'a osé y goûter.
          en: >-
            The chief exhibit, still full to the brim: he never drank a drop. It smells of lime flowers and honey.
            Nobody has dared to taste it.
      - id: pillory
        name: {fr: le pilori, en: the pillory, aliases: [carcan, cadenas, stocks, padlock]}
        hidden: true
        about:
          fr: Un accessoire de la pièce, repeint chaque année. Le cadenas n'a pas l'air bien sérieux.
          en: A prop from the play, repainted every year. The padlock does not look very serious.
      - id: crowd
        name:
          fr: la foule
          en: the crowd
          aliases: [gens, badauds, guirlandes, crêpe, people, townsfolk, bunting, crape]
        hidden: true
        about:
          fr: >-
            Six mille personnes, dont beaucoup en bonnet à cornes. Elles ont apporté des tomates, mais nul n'a le cœur
            de commencer.
          en: >-
            Six thousand people, many of them in horned hats. They have brought tomatoes, but nobody has the heart to
            start.
      - id: crier
        name: {fr: le crieur, en: the crier, aliases: [héraut, herald]}
        hidden: true
        about:
          fr: >-
            Il relit son annonce en remuant les lèvres. C'est maître Doucet, le trésorier, qui la lui a rédigée, et de
            bien bonne heure.
          en: >-
            He is rereading his notice with moving lips. Master Doucet, the treasurer, wrote it out for him,
            remarkably early this morning.
    deeds:
      - id: autopsy
        label: {fr: Ausculter la dépouille, en: Examine the body closely}
        says: [je palpe le cadavre pour trouver la cause du décès, je pratique une autopsie sur les tréteaux,
          je cherche une blessure cachée sous les écailles, je passe la carcasse au peigne fin,
          je grimpe sur son dos pour inspecter la crête, "je joue les légistes, de quoi a-t-il clamsé ?",
          I perform a post-mortem on the dragon, "I run my hands over the scales, feeling for wounds",
          search the corpse for signs of poisoning, I go over the carcass inch by inch,
          I poke and prod him to find what killed him, I check along his spine for cuts or punctures]
        on: body
        words: [ausculte, autopsie, fouille, inspecte, dos, autopsy, inspect, search, back]
        when: [seen_body, not moult]
        test:
          feat: search
          difficulty: -1
          helps:
            - when: itching
              why: {fr: Linotte vous a décrit ses symptômes, en: Linotte told you his symptoms}
          gain: {fr: vous comprenez de quoi il est mort, en: you learn what he died of}
          risk: {fr: vous y passez une heure, en: it takes you an hour}
        success:
          fr: >-
            Sous la crête court une fente bien nette, ouverte de l'intérieur, et recousue à gros points avec de la
            ficelle à rôti. Vous avez déjà vu cela, en plus petit, sur un mur au soleil. C'était un lézard.
          en: >-
            Under the crest runs a clean split, opened from the inside and sewn up again with butcher's string. You
            have seen this before, much smaller, on a sunny wall. That was a lizard.
          reveal: moult
        failure:
          fr: >-
            Une heure à compter des écailles. Vous n'y gagnez que des manches poisseuses : tout le dos est enduit de
            graisse d'oie. Cela sent la cuisine d'auberge.
          en: >-
            An hour of counting scales, and all you have to show for it is sticky sleeves. The whole back is smeared
            with goose fat. It smells like the kitchen of an inn.
          mark: goose_fat
          tick: sunset
      - id: into_jaws
        label: {fr: Entrer dans la gueule, en: Climb into the jaws}
        says: [j'enjambe les crocs et je m'enfonce dans le gosier, je rampe à l'intérieur du dragon,
          je me faufile dans sa bouche grande ouverte, je passe la tête entre ses mâchoires,
          "allez hop, je vais visiter son ventre", je m'introduis dans la carcasse pour voir si elle est creuse,
          I crawl down the dragon's throat, I step over the teeth and walk in, go inside the corpse through its mouth,
          I stick my head in that gaping maw, I squeeze between the fangs to explore his belly,
          "in I go, straight down the gullet"]
        verb: climb
        on: body
        hidden: true
        words: [gueule, bouche, dedans, intérieur, jaws, mouth, inside]
        when: not moult
        success:
          fr: >-
            Vous enjambez les dents. Dedans, il fait vert et clair comme sous une tonnelle, et l'on voit jusqu'au bout
            de la queue. Il n'y a personne dans ce dragon. Quelqu'un en est sorti par le dos.
          en: >-
            You step over the teeth. Inside it is as green and bright as an arbour, and you can see to the tip of the
            tail. There is nobody in this dragon. Somebody has left by the back.
          reveal: moult
      - id: taste
        label: {fr: Goûter la tisane, en: Taste the tea}
        says: [je bois une gorgée à la théière, j'avale une louche d'infusion devant tout le monde,
          je trempe mes lèvres dans le prétendu poison, je me sers une tasse pour prouver que c'est inoffensif,
          je m'enfile ce tilleul cul sec, je teste le breuvage sur moi-même, I take a sip from the teapot,
          I drink the supposed poison in front of the crowd, pour myself a cup to prove it's harmless,
          I dip a finger in the brew and lick it, "bottoms up, I swig the evidence",
          I try a mouthful of the herbal infusion]
        on: teapot
        hidden: true
        words: [goûte, goûter, bois, boire, taste, drink, sip]
        success:
          fr: >-
            La foule retient son souffle. Vous buvez une louche, puis une autre. Il ne se passe rien, sinon que vous
            vous sentez plus calme. Deux cents témoins l'ont vu.
          en: >-
            The crowd holds its breath. You drink a ladleful, then another. Nothing happens, except that you feel
            calmer. Two hundred witnesses saw it.
          mark: harmless
      - id: unlock_pillory
        label: {fr: Ouvrir le pilori, en: Open the pillory}
        says: [je crochète le cadenas avec ma dague, je libère Linotte de son carcan,
          je fais sauter la serrure pour qu'elle s'évade, je soulève la planche qui lui coince le cou,
          "je sors la gamine de là, tant pis pour la loi", je détache la prisonnière en douce,
          I pick the padlock on the stocks, set the poor girl free, I prise the boards apart so she can run,
          I smash the lock with my pommel, I bust Linotte out of there,
          I release the prisoner while the crier isn't looking]
        verb: tinker
        on: [pillory, linotte]
        hidden: true
        words: [libère, délivre, crochète, cadenas, évader, free, release, unlock, padlock, escape]
        when: not sunset
        success:
          fr: >-
            Le cadenas cède tout de suite. Linotte le referme du bout du doigt. « Je sais, il est cassé depuis trois
            ans. Mais si je file, c'est moi qui l'ai tué, pour toujours. Trouvez plutôt ce qui lui est arrivé. »
          en: >-
            The padlock gives at once. Linotte clicks it shut with a fingertip. “I know, it's been broken for three
            years. But if I run, then I killed him, for ever. Find out what happened to him instead.”
    exits:
      - to: inn
        label: {fr: Entrer à l'auberge, en: Go into the inn}
        words: [aubergiste, Gaspard, innkeeper]
      - to: treasury
        label: {fr: Passer à la trésorerie, en: Call at the treasury}
        words: [trésorier, Doucet, treasurer]
      - to: ford
        label: {fr: Prendre la route de l'antre, en: Take the road to the lair}
        words: [antre, montagne, route, lair, mountain, road]
      - to: court
        label: {fr: Se présenter au tribunal, en: Go before the court}
        when: inn or treasury or ford or moult or sunset
        barred:
          fr: >-
            L'huissier vous toise. « On ne plaide qu'une fois. Faites d'abord un tour en ville, vous aurez peut-être
            quelque chose à dire. »
          en: >-
            The usher looks you up and down. “You only get to plead once. Take a turn round the town first, and you
            may have something to say.”

  - id: inn
    name:
      fr: l'auberge du Dernier Soupir
      en: the Last Gasp inn
      gender: f
      aliases: [auberge, taverne, bar, Dernier Soupir, inn, tavern, pub, Last Gasp]
    text:
      fr: >-
        Deux cent douze portraits de héros couvrent les murs, tous un peu roussis. Des pèlerins pleurent dans leur
        bière sous l'ardoise des commandes. La trappe de la cave souffle un air curieusement tiède.
      en: >-
        Two hundred and twelve portraits of heroes cover the walls, all slightly singed. Pilgrims weep into their beer
        beneath the order slate. The cellar hatch breathes out air that is oddly warm.
    enter:
      fr: >-
        Derrière le comptoir, un colosse essuie la même chope depuis votre entrée. Ses sourcils sont dessinés au
        charbon.
      en: >-
        Behind the counter, a giant of a man has been wiping the same tankard since you came in. His eyebrows are
        drawn on in charcoal.
    people: gaspard
    things:
      - id: slate
        name: {fr: l'ardoise, en: the slate, gender: f, aliases: [commandes, menu, comptoir, orders, board, counter]}
        about:
          fr: >-
            « Hier : graisse d'oie, 40 pots. Ficelle à rôti, 30 aunes. » Et dessous, d'une craie de ce matin :
            « Encore 40 pots. » Il n'y a pas d'oie au menu.
          en: >-
            “Yesterday: goose fat, 40 pots. Butcher's string, 30 yards.” And below, in this morning's chalk: “40 more
            pots.” There is no goose on the menu.
          mark: goose_fat
      - id: portraits
        name:
          fr: les portraits
          en: the portraits
          gender: m
          aliases: [tableaux, murs, pèlerins, paintings, pictures, walls, pilgrims]
        about:
          fr: >-
            Sur chacun, le dragon agonise derrière le héros et lui vole la vedette. D'année en année, il regarde un
            peu moins le public et un peu plus vers l'ouest.
          en: >-
            In each of them the dragon is dying behind the hero and stealing the scene. Year by year he looks a little
            less at the audience and a little more to the west.
      - id: hatch
        name: {fr: la trappe, en: the hatch, aliases: [cave, cellar, trapdoor]}
        when: goose_fat
        about:
          fr: >-
            Une trace de brouette, luisante de graisse, y descend par une planche. En bas, derrière les tonneaux, une
            galerie s'enfonce vers la montagne.
          en: >-
            A wheelbarrow track, shiny with fat, runs down a plank. At the bottom, behind the barrels, a tunnel leads
            off towards the mountain.
          mark: tunnel
    deeds:
      - id: drink
        label: {fr: Commander à boire, en: Order a drink}
        says: ["patron, une bière !", je m'attable et je réclame mon repas compris,
          je paie une tournée à la mémoire du défunt, je trinque avec l'aubergiste, je m'en jette un au comptoir,
          servez-moi du vin et un morceau de poulet, "a pint of your best, landlord", I buy a round for the pilgrims,
          I sit down to a hot meal and some ale, I raise a tankard to the departed,
          "pour me something strong, I'm parched", I grab a beer and a bite]
        hidden: true
        words: [bière, boire, bois, verre, tournée, trinque, mange, repas, beer, ale, drink, round, toast, eat, meal]
        success:
          fr: >-
            Repas compris, dit le contrat. La bière est fumée, le poulet aussi. On trinque au défunt ; derrière le
            comptoir, quelqu'un dit « À sa santé », puis tousse beaucoup.
          en: >-
            Meals included, says the contract. The beer is smoked and so is the chicken. You drink to the departed.
            Behind the counter somebody says “His very good health,” and then coughs a great deal.
          rest: care
      - id: try_cellar
        label: {fr: Fouiller la cave, en: Search the cellar}
        says: [je soulève la trappe et je descends, je cherche d'où vient cet air tiède,
          "je farfouille derrière les tonneaux, en bas", j'explore le sous-sol de l'auberge,
          je file fureter à la cave pendant qu'il a le dos tourné, je cherche un passage secret sous la taverne,
          I open the hatch and climb down, I follow the warm draught to its source,
          rummage behind the barrels downstairs, I have a snoop around the basement,
          I hunt for a hidden passage under the inn, I slip through the trapdoor to explore below]
        verb: search
        hidden: true
        words: [cave, trappe, descends, cellar, hatch, trapdoor]
        when: not tunnel
        success:
          fr: >-
            Vous suivez l'air tiède. Derrière les tonneaux, une galerie s'enfonce vers la montagne, marquée d'une
            trace de brouette toute fraîche.
          en: >-
            You follow the warm air. Behind the barrels a tunnel leads off towards the mountain, with a fresh
            wheelbarrow track down the middle.
          mark: tunnel
    exits:
      - to: square
        label: {fr: Ressortir sur la place, en: Go back out to the square}
        words: [sors, dehors, out, outside, leave]
      - to: spring
        label: {fr: Suivre la galerie de la cave, en: Follow the tunnel from the cellar}
        words: [cave, galerie, tunnel, souterrain, cellar]
        when: tunnel
        then:
          fr: La galerie monte longtemps, de plus en plus chaude.
          en: The tunnel climbs a long way, growing warmer all the time.
          tick: sunset

  - id: treasury
    name: {fr: la trésorerie, en: the treasury, aliases: [banque, recette, bureau, bank, counting house, office]}
    text:
      fr: >-
        Pour un bureau municipal, c'est bien meublé : tapis, dorures, un clavecin. Au fond, une porte de fer annonce
        « Dépôts de M. Fulgence ». Un soupirail donne sur la ruelle.
      en: >-
        For a municipal office it is well furnished: carpets, gilding, a harpsichord. At the back, an iron door is
        marked “Deposits of Mr Fulgence”. A coal chute opens on the alley.
    enter:
      fr: Un petit homme en deuil referme un tiroir un peu trop vite.
      en: A small man in mourning shuts a drawer a little too quickly.
    people: doucet
    things:
      - id: furniture
        name:
          fr: le mobilier
          en: the furniture
          aliases: [tapis, dorures, clavecin, meubles, carpets, gilding, harpsichord]
        about:
          fr: >-
            Tout est neuf. Le clavecin n'a jamais été ouvert. Au mur, un avis rappelle que le trésorier touche trente
            écus par an.
          en: >-
            Everything is new. The harpsichord has never been opened. A notice on the wall recalls that the treasurer
            is paid thirty crowns a year.
          mark: new_money
      - id: iron_door
        name: {fr: la porte de fer, en: the iron door, aliases: [porte, serrure, soupirail, door, lock, chute]}
        about:
          fr: >-
            Trois serrures. Derrière, quelque chose ronfle, avec un écho de pièce vide. Le soupirail de la ruelle doit
            mener au même endroit.
          en: >-
            Three locks. Behind them something is snoring, with the echo of an empty room. The chute in the alley must
            lead to the same place.
      - id: desk
        name: {fr: le bureau, en: the desk, aliases: [bonbonnière, pastilles, sweet dish, lozenges]}
        hidden: true
        about:
          fr: Un encrier, des pastilles à la violette, et un tiroir d'où dépasse un coin de papier.
          en: An inkwell, violet lozenges, and a drawer with a corner of paper sticking out.
    deeds:
      - id: chute
        label: {fr: Se glisser par le soupirail, en: Slip down the coal chute}
        says: [je passe par la ruelle pour entrer par le soupirail,
          je me faufile dans la chambre forte par l'ouverture extérieure, je me laisse tomber dans le conduit à charbon,
          je contourne la porte de fer par la petite lucarne, je rentre le ventre et je m'enfile dans le soupirail,
          je m'introduis en cachette dans les dépôts depuis la rue, I go round to the alley and slide in,
          I wriggle through the chute feet first, sneak into the vault by the coal hole,
          I bypass the iron door using the opening outside, I shimmy down the shaft when nobody's watching,
          I break into the strongroom from the alley]
        on: iron_door
        words: [soupirail, ruelle, glisse, crochète, force, chute, alley, slip, pick]
        when: not way_down
        test:
          feat: sneak
          difficulty: -1
          gain: {fr: vous entrez sans bruit, en: you get in quietly}
          risk: {fr: "vous entrez quand même, mais de haut", en: "you get in anyway, from a height"}
        success: {mark: way_down, go: vault}
        failure:
          fr: Le soupirail est étroit, puis soudain il ne l'est plus.
          en: The chute is narrow, and then all at once it is not.
          mark: way_down
          hurt: 1
          go: vault
      - id: drawer
        label: {fr: Ouvrir le tiroir en douce, en: Sneak a look in the drawer}
        says: [je fouille son bureau pendant qu'il regarde ailleurs, je tire sur le coin de papier qui dépasse,
          je rouvre le tiroir qu'il a fermé si vite, je chipe le document caché sous les pastilles,
          je farfouille discrètement dans sa paperasse, je subtilise ce que Doucet vient de ranger,
          I rifle through his desk while he's distracted, I tug out the paper that's sticking out,
          slide open the drawer he shut so fast, I pinch whatever he just hid away,
          I go through the treasurer's papers on the sly, I quietly search the drawer for documents]
        hidden: true
        on: desk
        words: [tiroir, papiers, drawer, papers]
        when: not order
        test:
          feat: search
          difficulty: -2
          gain: {fr: vous voyez ce qu'il contient, en: you see what is in it}
          risk: {fr: vous perdez du temps, en: you lose time}
        success:
          fr: Sous les pastilles, le double d'un bon de commande. Il est daté de lundi.
          en: Under the lozenges lies the duplicate of an order form. It is dated Monday.
          give: order
          reveal: hired
        failure:
          fr: >-
            Le tiroir a un double fond, et le double fond une serrure. Vous n'en tirez qu'un traité, « De la mue chez
            les grands reptiles », très annoté.
          en: >-
            The drawer has a false bottom, and the false bottom has a lock. All you get is a treatise, “On Moulting in
            the Larger Reptiles”, heavily underlined.
          reveal: moult
          tick: sunset
    exits:
      - to: vault
        label: {fr: Descendre à la chambre forte, en: Go down to the strongroom}
        when: way_down
        barred:
          fr: La porte de fer a trois serrures, et elles sont toutes d'accord.
          en: The iron door has three locks, and they are unanimous.
      - to: square
        label: {fr: Ressortir sur la place, en: Go back out to the square}
        words: [sors, dehors, out, outside, leave]

  - id: vault
    name: {fr: la chambre forte, en: the strongroom, aliases: [cave, caveau, dépôts, porte de fer, vault, iron door]}
    restless: {fr: Pas dans une pièce où le mobilier mord., en: Not in a room where the furniture bites.}
    text:
      - fr: Une salle voûtée, taillée pour deux siècles d'or. Il reste des étagères, des sacs vides et un bouton.
        en: A vaulted hall, built to hold two centuries of gold. What remains is shelving, empty sacks and a button.
      - when: not ledger
        fr: Au milieu ronfle un coffre à pattes. Un registre dépasse de son couvercle, comme une langue.
        en: In the middle snores a chest with legs. A ledger lolls from under its lid like a tongue.
    things:
      - id: empty_shelves
        name: {fr: les étagères, en: the shelves, gender: f, aliases: [sacs, bouton, sacks, button, gold, shelving]}
        about:
          fr: >-
            La poussière garde la trace des piles d'écus, de plus en plus petites. Le bouton est en soie noire, et
            sent la violette.
          en: >-
            The dust keeps the outlines of stacks of coin, smaller and smaller. The button is black silk, and smells
            of violets.
          reveal: theft
          close: the_savings
      - id: chest
        name: {fr: le coffre, en: the chest, aliases: [malle, couvercle, coffer, box, lid]}
        about:
          - when: not chest_beaten
            fr: >-
              Un coffre de garde, chêne et fer, de bonne race. Il est maigre : on ne lui a rien donné depuis
              longtemps. Il remue une patte en rêvant, comme un gros bébé.
            en: >-
              A guard chest, oak and iron, well bred. It is thin, not having been fed a coin in years. It twitches one
              foot as it dreams, like a large baby.
          - when: chest_beaten
            fr: Il a eu son compte, et ne veut plus entendre parler de vous.
            en: It has had enough, and wants nothing more to do with you.
    deeds:
      - id: ease_ledger
        label: {fr: Retirer le registre tout doucement, en: Ease the ledger out}
        says: [je tire sur le livre sans réveiller le coffre, je m'approche à pas de loup et je saisis le registre,
          je fais glisser les comptes hors du couvercle entre deux ronflements,
          je lui pique le bouquin pendant qu'il roupille, je dérobe le registre en retenant mon souffle,
          j'extrais délicatement le volume de sa gueule, I tiptoe over and take the book,
          "I slide the accounts from under the lid, inch by inch", steal the ledger without waking it,
          I nick the book while the thing snores, I gently pull on the ledger between snores,
          I carefully work the volume free of its teeth]
        on: [chest, ledger]
        words: [registre, prends, vole, tire, ledger, take, steal, pull]
        when: not ledger
        test:
          feat: sneak
          difficulty: -1
          gain: {fr: "le registre, sans réveiller le coffre", en: "the ledger, without waking the chest"}
          risk: {fr: il se réveille, en: it wakes}
        success:
          fr: >-
            Un pouce à chaque ronflement. Le registre vient, un peu humide, et s'ouvre tout seul à la page qui fâche.
          en: An inch with every snore. The ledger comes free, rather damp, and falls open at the awkward page.
          give: ledger
          reveal: theft
          close: the_savings
        failure: {fight: chest_fight}
      - id: smash_chest
        label: {fr: Attaquer le coffre, en: Attack the chest}
        says: [je fracasse la malle à coups d'épée, je lance un trait de feu sur le coffre,
          je frappe cette bestiole pendant qu'elle dort, je lui défonce le couvercle, je réduis ce meuble en petit bois,
          je dégaine et je charge le coffre à pattes, I hack the box to pieces,
          I hurl a fire bolt at the sleeping chest, stab it before it wakes, I give that thing a good kicking,
          I bring my sword down on its lid, I fight the chest for the ledger]
        verb: attack
        on: chest
        again: true
        when: not ledger
        success: {fight: chest_fight}
      - id: sing
        label: {fr: Chanter une berceuse au coffre, en: Sing the chest a lullaby}
        says: [je fredonne un air doux pour l'endormir, "dodo, l'enfant do, le coffre dormira bientôt",
          "j'entonne une comptine, comme Linotte l'a conseillé", je le berce en chantonnant,
          je pousse la chansonnette pour ce gros bébé, je lui murmure une chanson de nourrice, I hum a soft tune to it,
          "rock-a-bye baby, on the treetop", I croon until it's fast asleep, I try Linotte's trick and start singing,
          I serenade the box with a nursery rhyme, soothe the big baby with a bedtime song]
        on: chest
        hidden: true
        words: [chante, berceuse, fredonne, berce, sing, lullaby, hum]
        when: not ledger
        success:
          - when: lullaby
            fr: Linotte avait raison.
            en: Linotte was right.
          - fr: >-
              Au deuxième couplet, le coffre bâille à s'en décrocher les gonds. Le registre tombe, ouvert à la page
              qui fâche.
            en: >-
              At the second verse the chest yawns fit to spring its hinges. The ledger drops out, open at the awkward
              page.
            give: ledger
            reveal: theft
            close: the_savings
      - id: feed
        label: {fr: Donner une pièce au coffre, en: Feed the chest a coin}
        says: [je lui lance un écu, je nourris la pauvre bête avec ma monnaie, je glisse un sou sous son couvercle,
          "tiens, mon gros, mange ce bouton", je l'appâte avec de l'or pour qu'il lâche le registre,
          je fais un petit dépôt dans le coffre affamé, I toss it a penny, I offer the starving thing some gold,
          drop some loose change into its mouth, "here boy, have a nice tasty crown",
          I tempt it with money so it drops the book, I give it the button to eat]
        verb: give
        on: chest
        hidden: true
        words: [pièce, écu, monnaie, nourris, bouton, coin, feed, money, button]
        when: not ledger
        success:
          fr: >-
            Le coffre lâche le registre pour happer votre obole, puis se frotte contre vos jambes. C'est son premier
            dépôt en neuf ans ; le registre explique pourquoi.
          en: >-
            The chest drops the ledger to snap up your offering, then rubs against your legs. It is the first deposit
            in nine years, and the ledger explains why.
          give: ledger
          reveal: theft
          close: the_savings
    exits:
      - to: square
        label: {fr: Remonter vers la place, en: Climb back up to the square}
        words: [remonte, sors, up, out, leave]

  - id: ford
    name: {fr: le gué, en: the ford, aliases: [camp, torrent, rivière, équarrisseurs, stream, river, knackers]}
    text:
      - fr: >-
          Le chemin de l'antre franchit ici un torrent, au pied d'une falaise. Un chariot bâché est arrêté en travers
          du gué.
        en: >-
          The path to the lair crosses a stream here, at the foot of a cliff. A covered wagon is drawn up across the
          ford.
      - when: camp_empty
        fr: Le camp est désert. La soupe attache.
        en: The camp is deserted. The soup is catching.
    enter:
      - when: not lair
        fr: Des hommes en tablier de cuir aiguisent des choses. Le plus large se lève et vous bouche le paysage.
        en: Men in leather aprons are sharpening things. The widest of them stands up and blocks the view.
        tick: sunset
      - when: lair
        fr: >-
          Des hommes en tablier de cuir montent la garde, le dos tourné : on leur a dit d'empêcher les gens de monter,
          pas de descendre.
        en: >-
          Men in leather aprons stand guard with their backs to you. They were told to stop people going up, not
          coming down.
        mark: crossed
    people: bourrache
    things:
      - id: covered_wagon
        name: {fr: le chariot, en: the wagon, aliases: [bâche, charrette, camp, soupe, cart, canvas, soup]}
        about:
          fr: >-
            « Ragonde et Cie, équarrissage. » Sous la bâche : un filet, des chaînes, une muselière grande comme une
            barque. On muselle rarement les morts.
          en: >-
            “Ragonde & Co., Knackers.” Under the canvas are a net, chains, and a muzzle the size of a rowing boat. One
            seldom muzzles the dead.
          mark: came_early
      - id: cliff
        name: {fr: la falaise, en: the cliff, aliases: [paroi, rochers, torrent, rocks, stream]}
        about:
          fr: >-
            Vingt mètres de roche, avec des prises et des chèvres. Le torrent qui en descend est tiède, et des yeux de
            graisse y flottent.
          en: >-
            Sixty feet of rock, with handholds and goats. The stream that runs down it is warm, and beads of fat are
            floating on it.
    deeds:
      - id: scale_cliff
        label: {fr: Contourner le camp par la falaise, en: Get round the camp by the cliff}
        says: [j'escalade la paroi pour éviter les équarrisseurs, je grimpe par les rochers sans me faire voir,
          je suis les chèvres jusqu'en haut, je me hisse de prise en prise au-dessus du camp,
          "je fais de la varappe, ils ne verront rien", j'évite le barrage en gravissant la falaise,
          I climb the rock face, I take the goats' route to avoid the guards, scramble up the crag out of their sight,
          I haul myself up by the handholds, I give the knackers the slip over the rocks,
          I scale the cliff to bypass the wagon]
        on: cliff
        words: [escalade, grimpe, contourne, faufile, climb, scale, round, sneak]
        when: not crossed
        test:
          feat: climb
          difficulty: -1
          gain: {fr: vous passez sans qu'on vous voie, en: you get by unseen}
          risk: {fr: "une chute, et du temps perdu", en: "a fall, and time lost"}
        success:
          fr: Les chèvres s'écartent, en connaisseuses. En bas, personne ne lève le nez.
          en: The goats make way, as one expert for another. Down below, nobody looks up.
          mark: crossed
          go: lair
        failure:
          fr: >-
            Une chèvre refuse de céder le passage. Vous arrivez en haut à la deuxième tentative, la première ayant
            fini dans les ronces.
          en: >-
            A goat refuses to give way. You reach the top on the second attempt, the first having ended in the
            brambles.
          mark: crossed
          hurt: 1
          tick: sunset
          go: lair
      - id: force_ford
        label: {fr: Passer en force, en: Fight your way across}
        says: [je dégaine et je charge Bourrache, je me fraie un chemin à coups d'épée, je fonce dans le tas,
          je colle mon poing dans la figure du contremaître, j'attaque les équarrisseurs qui barrent la route,
          "j'enfonce leur barrage, bouclier en avant", I charge the foreman with my sword,
          I cut my way through the knackers, attack the men blocking the path, I deck the big lug and barge past,
          I throw a fire bolt at Bourrache, "out of my way, I come at them swinging"]
        verb: attack
        on: bourrache
        when: [not crossed, not gone bourrache]
        success: {fight: ford_fight}
    exits:
      - to: lair
        label: {fr: Monter à l'antre, en: Go up to the lair}
        when: crossed
        barred:
          fr: Les équarrisseurs tiennent le gué. Il faudra ruser, grimper ou cogner.
          en: The knackers hold the ford. You will have to lie, climb or fight.
      - to: square
        label: {fr: Redescendre en ville, en: Go back down to town}

  - id: lair
    name: {fr: l'antre, en: the lair, gender: m, aliases: [caverne, grotte, tanière, loge, cave, den]}
    text:
      fr: >-
        Ni ossements ni trésor : c'est une loge d'artiste. Un miroir haut comme un portail, des couronnes de laurier
        sèches, un lit de coupures de gazette. Toute une paroi disparaît sous des cartes marines. Un rideau de velours
        pend au fond.
      en: >-
        No bones and no hoard: this is a dressing room. There is a mirror as tall as a gate, dried laurel wreaths, a
        bed of press cuttings. One whole wall is lost under sea charts. A velvet curtain hangs at the back.
    things:
      - id: charts
        name:
          fr: les cartes marines
          en: the sea charts
          gender: f
          aliases: [cartes, carte, paroi, maps, map, wall]
        about:
          fr: >-
            Toutes les côtes du monde, usées à force d'être regardées. Un coquillage est posé devant, bien trop petit
            pour son oreille. À côté, un brouillon : « Cher maître Doucet, veuillez tenir mes économies prêtes pour
            samedi. »
          en: >-
            Every coast in the world, worn thin with looking. A seashell lies before them, far too small for his ear.
            Beside it is a draft: “Dear Master Doucet, kindly have my savings ready by Saturday.”
          reveal: retiring
      - id: mirror
        name:
          fr: le miroir
          en: the mirror
          aliases: [glace, couronnes, lit, coupures, gazette, wreaths, bed, cuttings]
        about:
          fr: >-
            Entre deux critiques élogieuses est glissé un mot jauni : « Mon poussin, à ta première mue, reste trois
            jours au chaud, graisse-toi bien et ne te bats avec personne. La vieille peau fait très peur, c'est
            normal. Maman. »
          en: >-
            Tucked between two glowing reviews is a yellowed note: “My chick, at your first moult stay warm for three
            days, grease yourself well and don't fight anyone. The old skin looks dreadful, that's normal. Mother.”
          reveal: moult
      - id: velvet
        name: {fr: le rideau, en: the curtain, aliases: [velours, fond, velvet, drape]}
        about:
          fr: >-
            Le velours est trempé de vapeur. Derrière, un escalier descend dans la montagne. Tout en bas, une voix
            énorme essaie de chuchoter des vers.
          en: >-
            The velvet is sodden with steam. Behind it, steps go down into the mountain. Far below, an enormous voice
            is trying to whisper verse.
          mark: steps_found
    exits:
      - to: spring
        label: {fr: Descendre derrière le rideau, en: Go down behind the curtain}
        words: [rideau, escalier, descends, curtain, steps, stairs, down]
        when: steps_found or hiding_place
      - to: ford
        label: {fr: Redescendre au gué, en: Go back down to the ford}

  - id: spring
    name: {fr: la source chaude, en: the hot spring, aliases: [source, bassin, bains, spring, pool, baths]}
    text:
      - fr: Une grotte pleine de vapeur, un bassin turquoise, des pots de graisse d'oie empilés jusqu'aux stalactites.
        en: A cave full of steam, a turquoise pool, and pots of goose fat stacked up to the stalactites.
      - when: dead fulgence
        fr: L'eau ne bouge plus.
        en: The water has stopped moving.
    enter:
      fr: >-
        Dans le bassin trempe quelque chose d'immense et de rose, une serviette sur la tête. « Gaspard ? dit feu le
        dragon. C'est toi ? Le dos, mon ami, le dos. »
      en: >-
        Something vast and pink is soaking in the pool with a towel on its head. “Gaspard?” says the late dragon. “Is
        that you? The back, dear boy, do the back.”
      reveal: [moult, hiding_place]
      close: what_happened
    people: [fulgence, ragonde]
    things:
      - id: pool
        name: {fr: le bassin, en: the pool, aliases: [eau, vapeur, pots, graisse, stalactites, water, steam, fat]}
        when: not hunt
        about:
          fr: >-
            L'eau sort brûlante de la roche et sent l'œuf. Les pots vides viennent tous de l'auberge. Un bain ne vous
            ferait pas de mal.
          en: >-
            The water comes scalding from the rock and smells of eggs. The empty pots all come from the inn. A bath
            would do you no harm.
    deeds:
      - id: bathe
        label: {fr: Prendre un bain, en: Take a bath}
        says: [je me plonge dans l'eau chaude, je me déshabille et j'entre dans le bassin,
          je fais trempette à côté du dragon, je pique une tête, je délasse mes muscles dans la source,
          je me baigne pour soigner mes plaies, I strip off and get in the pool, I have a long soak in the spring,
          go for a quick dip, I ease my bruises in the hot water, I jump in and swim beside the dragon,
          I wash off the road and relax in the water]
        verb: rest
        on: pool
        hidden: true
        words: [bain, baigne, trempe, plonge, bath, bathe, soak, swim]
        when: not hunt
        success:
          fr: L'eau vous dénoue jusqu'aux os. Vous sentirez l'œuf pendant une semaine.
          en: The water unknots you to the bone. You will smell of eggs for a week.
          rest: care
      - id: defend
        label: {fr: Défendre le dragon, en: Defend the dragon}
        says: ["je m'interpose entre Ragonde et Fulgence, l'épée haute", il faudra me passer sur le corps !,
          j'attaque la tueuse avant qu'elle ne lance son harpon, "garde ton or, en garde !",
          "je lui rentre dedans, à cette chasseuse", je refuse son offre et je protège Fulgence,
          I draw my sword and charge Ragonde, "over my dead body, hunter", I shield Fulgence and fight them off,
          "keep your money, you're not touching him", I blast the slayer with a fire bolt,
          I go for her before she throws that harpoon]
        verb: attack
        on: ragonde
        words: [défends, protège, refuse, defend, protect]
        when: hunt
        success: {fight: spring_fight}
      - id: bluff_fire
        label:
          fr: Faire croire que Fulgence peut cracher le feu
          en: Make her believe that Fulgence can breathe fire
        says: ["attention, il va tous nous rôtir !", je plonge à couvert en hurlant qu'il va cracher,
          je prétends que son souffle est déjà revenu, "vous voulez une deuxième brûlure ? Ses naseaux fument déjà",
          "je la baratine : mue ou pas, il crache des flammes", "Fulgence, inspirez fort et grillez-la !",
          "run, he's about to torch the whole cave!", I lie that his flame has come back,
          one more step and he'll burn you to a crisp, I duck and yell that he's going to blow,
          "moulting doesn't stop the fire, lady, you're toast", I bluff her with talk of his scorching breath]
        on: ragonde
        words: [feu, flammes, cracher, bluffe, peur, fire, flames, breathe, bluff, scare]
        when: hunt
        test:
          feat: deceive
          difficulty: 1
          helps:
            - why: {fr: votre partenaire a deux siècles de métier, en: your partner has two centuries on the stage}
            - when: flatter
              why: {fr: vos compliments l'ont rallumé, en: your praise has rekindled him}
            - when: with gaspard
              why: {fr: Gaspard montre où étaient ses sourcils, en: Gaspard shows where his eyebrows were}
          gain: {fr: elle bat en retraite, en: she backs off}
          risk: {fr: elle attaque, en: she attacks}
        success:
          fr: >-
            Vous plongez à couvert en criant « Pas ici, il va tous nous cuire ! » Fulgence comprend, se dresse dans la
            vapeur et prend une inspiration de onze secondes. À la dixième, il ne reste de Ragonde qu'un papier tombé
            sur les marches. Il expire une petite bulle.
          en: >-
            You dive for cover shouting “Not in here, he'll roast the lot of us!” Fulgence takes the hint, rears up in
            the steam and draws an eleven-second breath. By the tenth, all that is left of Ragonde is a paper dropped
            on the steps. He lets out a small bubble.
          unmark: hunt
          leave: ragonde
          give: order
        failure:
          fr: Fulgence se dresse, terrible, inspire, et attrape le hoquet.
          en: Fulgence rears up, terrible to behold, breathes in, and gets the hiccups.
          fight: spring_fight
      - id: show_ledger
        label: {fr: Montrer à Ragonde que Doucet n'a plus un sou, en: Show Ragonde that Doucet is penniless}
        says: [je tends le registre à la tueuse, "votre client est ruiné, lisez vous-même",
          vous ne verrez jamais vos mille écus, "je lui prouve, comptes en main, qu'elle travaille gratis",
          "Doucet est fauché, il lui reste un bouton", j'ouvre le livre à la dernière page devant Ragonde,
          I hand the hunter the account book, "your employer is broke, see for yourself",
          "who's going to pay you? The vault is empty", "I read Ragonde the balance: one button",
          I prove with the ledger that she'll never get paid, "that thousand crowns doesn't exist, check the books"]
        verb: give
        on: [ragonde, ledger]
        words: [registre, payée, ruiné, sou, ledger, paid, broke, penniless]
        when: [hunt, ledger]
        success:
          fr: >-
            Elle lit la dernière page. « Un bouton. » Elle remet le capuchon de son harpon et vous tend sa commande.
            « Pour la juge, avec mes compliments. » Puis, au dragon, sans le regarder : « Vous étiez très bien, dans
            la cent soixante-dixième. »
          en: >-
            She reads the last page. “A button.” She puts the cap back on her harpoon and hands you her order. “For
            the judge, with my compliments.” Then, to the dragon, not looking at him: “You were very good in the
            hundred and seventieth.”
          unmark: hunt
          leave: ragonde
          give: order
      - id: look_away
        label: {fr: Prendre les cent écus et regarder ailleurs, en: Take the hundred crowns and look away}
        says: ["marché conclu, il est à vous", j'empoche la bourse et je tourne le dos, j'accepte l'offre de Ragonde,
          "par ici la monnaie, je n'ai rien vu", je m'écarte et je la laisse tuer le dragon,
          "désolée, Fulgence, j'ai un loyer à payer", "deal, hand over the purse", I accept her bribe and step aside,
          I turn my back and let her kill him, "a hundred? Fine, he's all yours", I sell Fulgence out for the cash,
          pay me and I saw nothing]
        on: ragonde
        words: [accepte, écus, argent, marché, accept, crowns, money, deal]
        when: hunt
        success:
          fr: >-
            La bourse est lourde. Vous fixez une stalactite. « Ah, dit Fulgence derrière vous. Ce n'était pas dans le
            texte. »
          en: The purse is heavy. You study a stalactite. “Ah,” says Fulgence behind you. “That wasn't in the script.”
          kill: fulgence
    exits:
      - to: inn
        label: {fr: Regagner la ville par la galerie, en: Take the tunnel back to town}
        words: [galerie, ville, tunnel, town]
        when: not hunt
        barred:
          fr: Ragonde n'attend que cela. Il faut d'abord en finir avec elle.
          en: That is just what Ragonde is waiting for. She has to be dealt with first.
        then: {mark: tunnel}
      - to: lair
        label: {fr: Monter l'escalier de l'antre, en: Climb the steps to the lair}
        when: not hunt
        barred: {fr: Ragonde est sur les marches., en: Ragonde is on the steps.}

  - id: court
    name: {fr: le tribunal, en: the courthouse, aliases: [procès, juge, audience, palais, court, trial, judge]}
    text:
      fr: >-
        On juge dans la halle aux grains, sous un sablier de la taille d'un enfant. Toute la ville est sur les bancs.
        Par la porte ouverte, on voit la charrette des mines.
      en: >-
        Court is held in the corn hall, beneath an hourglass the size of a child. The whole town is on the benches.
        Through the open door you can see the cart from the mines.
    enter:
      fr: Une toque dépasse du bureau. Dessous, dame Hermance taille sa plume comme si elle lui en voulait.
      en: A judge's cap shows above the desk. Under it, Dame Hermance is trimming her quill as if it had wronged her.
    people: hermance
    things:
      - id: cart
        name: {fr: la charrette, en: the cart, aliases: [sablier, bancs, public, hourglass, benches, crowd]}
        about:
          fr: >-
            Une cage sur roues, blanche de sel. Le charretier surveille le sablier. Sur les bancs, personne n'a l'air
            de souhaiter ce qui va arriver, et personne ne se lève.
          en: >-
            A cage on wheels, white with salt. The carter is watching the hourglass. Nobody on the benches seems to
            want what is coming, and nobody stands up.
    deeds:
      - id: call_dragon
        label: {fr: Crier la réplique du dragon, en: Shout the dragon's cue}
        says: ["parais, monstre, si tu l'oses !", je déclame la ligne du feuillet à pleins poumons,
          j'appelle Fulgence pour qu'il fasse son entrée, je gueule le signal convenu,
          je fais venir la victime en lisant sa phrase tout haut, je lance la réplique devant toute la salle,
          "come forth, monster, if you dare!", I bellow the line from the scorched page,
          I summon Fulgence to the courtroom, I holler the signal he gave me,
          "time for his entrance, I read the words aloud", I call the dragon to appear in person]
        on: cue
        words: [crie, réplique, parais, monstre, appelle, shout, cue, come forth, monster, call]
        when: cue
        success:
          fr: >-
            « Parais, monstre, si tu l'oses ! » Un silence. Quelqu'un ricane. Puis toutes les tuiles de la halle se
            mettent à tinter.
          en: >-
            “Come forth, monster, if you dare!” Silence. Somebody sniggers. Then every tile on the roof begins to
            chime.
          go: curtain_call
      - id: give_up
        label: {fr: Laisser la justice suivre son cours, en: Let justice take its course}
        says: [j'abandonne Linotte à son sort, je me tais et j'attends le verdict,
          "tant pis pour la gamine, je laisse tomber", "je n'ai rien à dire, prononcez la sentence",
          je renonce à la défendre, "qu'on l'emmène aux mines, je m'en lave les mains", I give up on the case,
          I stay silent and let them sentence her, "not my problem, send her to the mines", I throw in the towel,
          "I have no defence to offer, pass your verdict", I sit back and leave the girl to her fate]
        words: [abandonne, renonce, laisse, verdict, give up, abandon]
        success:
          - {when: dead fulgence, go: trophy}
          - go: salt
    exits:
      - to: square
        label: {fr: Ressortir sur la place, en: Go back out to the square}
        words: [sors, dehors, out, outside, leave]

  - id: curtain_call
    name: {fr: le rappel, en: the curtain call}
    ending: true
    experience: 4
    text:
      - fr: >-
          Il se pose sur la place, rose, nu, luisant, devant six mille personnes. On rit. Il laisse rire. « Je ne suis
          pas mort, dit-il, et cette enfant n'y est pour rien. » C'est la seule réplique qu'il ait jamais dite
          simplement. Linotte lui saute au museau et le traite de tous les noms.
        en: >-
          He lands in the square, pink, naked and shining, before six thousand people. They laugh. He lets them. “I am
          not dead,” he says, “and this child had nothing to do with it.” It is the only line that he has ever
          delivered plainly. Linotte throws herself on his snout and calls him every name she knows.
      - when: ledger
        fr: >-
          Alors vous ouvrez le registre. Dame Hermance calcule que la ville doit au dragon un peu plus que la ville.
          Le nouveau propriétaire de Tisonne mourra donc encore cent ans, mais le samedi seulement, et passera ses
          hivers à la mer.
        en: >-
          Then you open the ledger. Dame Hermance works out that the town owes the dragon slightly more than the town.
          So the new owner of Tisonne will go on dying for a hundred years, but only on Saturdays, and will winter by
          the sea.
      - when: not ledger
        fr: >-
          Le soir même, son engagement est reconduit pour cent ans. Il signe sans lire. Plus tard, on le voit
          décrocher ses cartes marines, une à une, et les rouler avec soin.
        en: >-
          That evening his engagement is renewed for a hundred years. He signs without reading. Later he is seen
          taking down his sea charts, one by one, and rolling them up with care.
      - when: [ledger or order, not dead doucet]
        fr: "La charrette ne repart pas à vide : maître Doucet tiendra les comptes du sel."
        en: The cart does not leave empty. Master Doucet will be counting salt.
      - when: one_horn
        fr: La corne ne repoussera pas. Il trouve que cela lui donne un genre.
        en: The horn will not grow back. He feels that it lends him distinction.
      - when: dead gaspard
        fr: Cette année-là, on joue pour Gaspard. Toute la ville s'est dessiné des sourcils tristes.
        en: That year they play it for Gaspard. The whole town has drawn on sad eyebrows.
      - fr: Vous le tuez trois jours plus tard, à midi. Il y a onze rappels.
        en: You kill him three days later, at noon. There are eleven curtain calls.

  - id: sea
    name: {fr: la mer, en: the sea}
    ending: true
    experience: 5
    text:
      - fr: >-
          Tisonne fait à son dragon des funérailles magnifiques. Les porteurs le trouvent étonnamment léger. Trois
          nuits plus tard, une grande ombre passe devant la lune, vers l'ouest, et la souffleuse n'est plus dans son
          lit.
        en: >-
          Tisonne gives its dragon a magnificent funeral. The bearers find him surprisingly light. Three nights later
          a great shadow crosses the moon, heading west, and the prompter's bed is empty.
      - when: [exposed, not dead doucet]
        fr: >-
          Maître Doucet part pour les mines en criant que sa victime est vivante, et qu'il le sait bien, puisqu'il n'a
          pas réussi à la faire tuer. Cela n'arrange pas son cas.
        en: >-
          Master Doucet leaves for the mines shouting that his victim is alive, and he should know, having failed to
          get him killed. It does not help his case.
      - when: [not exposed, not dead doucet]
        fr: Maître Doucet prononce l'éloge funèbre, et s'achète un second clavecin.
        en: Master Doucet gives the eulogy, and buys a second harpsichord.
      - when: dead doucet
        fr: Sur la mort du trésorier, dame Hermance a ouvert un dossier. Vous ne vous attardez pas.
        en: Dame Hermance has opened a file on the treasurer's death. You do not linger.
      - when: confess
        fr: >-
          Vous quittez la ville sous les tomates. On y fera peur aux enfants avec votre nom pendant cent ans ;
          ailleurs, vos tarifs ont triplé.
        en: >-
          You leave town in a hail of tomatoes. For a hundred years they will frighten children with your name.
          Everywhere else, your rates have tripled.
      - when: [gaspard, not dead gaspard]
        fr: >-
          Gaspard fait visiter la peau, deux sous l'entrée. Il porte des sourcils de deuil, qui remontent tout seuls.
        en: >-
          Gaspard shows visitors round the skin at twopence a head. He wears mourning eyebrows, which keep creeping
          upwards.
      - when: dead gaspard
        fr: Au Dernier Soupir, on a voilé le cent quatre-vingt-deuxième portrait.
        en: At the Last Gasp, the hundred and eighty-second portrait is hung with black.
      - fr: >-
          À l'automne, un colis vous rattrape. Il contient un coquillage et un mot roussi, de l'écriture de Linotte :
          « Il dit que c'est plus petit qu'il ne pensait, et que l'acoustique est déplorable. Il n'en sort plus. »
        en: >-
          In the autumn a parcel catches up with you. It holds a seashell and a scorched note in Linotte's hand: “He
          says it is smaller than he expected and the acoustics are deplorable. I can't get him out of it.”

  - id: trophy
    name: {fr: la dernière représentation, en: the last performance}
    ending: true
    experience: 2
    text:
      - fr: >-
          Tisonne n'enterre qu'une peau. Vous savez où est le reste, et vous ne le dites à personne. L'été suivant, on
          essaie un dragon de toile avec six hommes dedans ; l'été d'après, on n'essaie plus.
        en: >-
          Tisonne buries nothing but a skin. You know where the rest is, and you tell nobody. Next summer they try a
          canvas dragon with six men inside. The summer after, they do not try.
      - when: freed
        fr: >-
          Linotte est libre. Elle vient vous remercier, commence une phrase, vous regarde mieux, et pour la première
          fois de sa vie ne la finit pas.
        en: >-
          Linotte is free. She comes to thank you, begins a sentence, looks at you more closely, and for the first
          time in her life does not finish it.
      - when: not freed
        fr: >-
          Linotte part pour les mines, condamnée pour un meurtre qui n'avait pas encore eu lieu quand on l'a arrêtée.
        en: Linotte goes to the mines, for a murder that had not yet happened when she was arrested.
      - when: [exposed, not dead doucet]
        fr: Maître Doucet, lui, a pris la charrette. C'est toujours cela.
        en: Master Doucet, at least, has left in the cart. That is something.
      - when: look_away
        fr: Les cent écus durent jusqu'au printemps. Ils sentent un peu la graisse d'oie.
        en: The hundred crowns last until spring. They smell faintly of goose fat.
      - fr: Il vous arrive de longer la mer. Vous ne la regardez pas.
        en: Now and then your road runs by the sea. You do not look at it.

  - id: salt
    name: {fr: la route du sel, en: the salt road}
    ending: true
    experience: 1
    text:
      - when: outlaw
        fr: >-
          Il y a des témoins, et cette fois un vrai cadavre. Toute la ville vous tombe dessus. La charrette des mines
          était déjà attelée ; on n'a que le nom à changer sur le papier. Vous avez onze jours de route pour étudier
          le cadenas.
        en: >-
          There are witnesses, and this time there is no doubt who did it. The whole town falls on you. The cart from
          the mines was ready anyway, and only the name on the paper needs changing. You have eleven days on the road
          to study the padlock.
      - when: not outlaw
        fr: >-
          La charrette s'ébranle au crépuscule. Linotte ne pleure pas ; elle récite la pièce à mi-voix, tous les
          rôles, en laissant des blancs pour le dragon.
        en: >-
          The cart creaks off at dusk. Linotte does not cry. She is saying the play under her breath, every part,
          leaving gaps for the dragon.
      - when: [not outlaw, fulgence]
        fr: >-
          Fulgence attend sa réplique toute la nuit. Trois jours plus tard, on retrouve la cage ouverte comme une
          noix, et sur votre seuil, brûlé dans le bois, un seul mot de critique : « Insuffisant. »
        en: >-
          Fulgence waits all night for his cue. Three days later the cage is found cracked like a walnut, and burnt
          into your doorstep is a one-word review: “Inadequate.”
      - when: [not outlaw, not fulgence]
        fr: >-
          On vous paie six écus, pour le dérangement. En quittant la ville, vous voyez une fumée monter de la
          montagne, fine, régulière, comme une respiration. Vous y repenserez souvent.
        en: >-
          They pay you six crowns for your trouble. As you leave town you see smoke rising from the mountain, thin and
          regular, like breathing. You will often think of it.
