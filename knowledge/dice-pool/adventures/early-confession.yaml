system: dice-pool
title: {fr: Des aveux en avance, en: An Early Confession}
pitch:
  fr: Le Havre, minuit. Un homme avoue un meurtre. Dix minutes plus tard, sa victime vous téléphone.
  en: Le Havre, midnight. A man confesses to a murder. Ten minutes later, his victim phones you.
tone: grim
intro:
  fr: >-
    Le Havre, police judiciaire, nuit de permanence. À minuit pile, un grutier du port est venu s'accuser d'avoir tué
    Inès Carvalho, des douanes : deux balles, quai de Guinée, le corps dans le bassin. Des aveux parfaits. À minuit
    dix, votre téléphone a sonné. « Ici Inès Carvalho. Ils m'ont ratée. On m'a dit que vous étiez honnête. Ne parlez
    de moi à personne, chez vous. » Puis plus rien.
  en: >-
    Le Havre, serious crime squad, the night shift. On the stroke of midnight a crane driver walked in and confessed
    to killing Inès Carvalho, a customs officer: two bullets, Guinea Quay, the body in the dock. A perfect confession.
    At ten past, your phone rang. “This is Inès Carvalho. They missed. I was told you're honest. Don't tell anyone at
    your station about me.” Then the line went dead.
ambience:
  - fr: Une corne de navire, très grave, fait trembler les flaques.
    en: A ship's horn, very low, shivers the puddles.
  - fr: La pluie redouble. Elle a un goût de gazole.
    en: The rain comes on harder. It tastes of diesel.
  - fr: Au loin, un portique dépose un conteneur, comme si de rien n'était.
    en: Far off, a gantry sets down a container as if nothing were happening.
hero:
  name: Maud Lacaze
  gender: f
  pitch:
    fr: Capitaine à la PJ. Dort peu, écoute bien, n'a jamais tiré ailleurs qu'au stand.
    en: A detective captain. Sleeps little, listens well, and has never fired outside the range.
  traits: {strength: 2, agility: 3, build: 2, focus: 2, reasoning: 2, sociability: 2}
  trainings:
    police_training: 2
    firearms_training: 2
    unarmed_training: 1
    mental_training: 2
    physical_training: 2
    medical_domain: 1
    social_domain: 2
    perception_domain: 2
    urban_domain: 2
  skills:
    handguns: 4
    brawling: 1
    willpower: 2
    resistance: 3
    first_aid: 2
    interrogation: 2
    sight: 2
    persuasion: 2
    bluff: 2
  gear: [pistol, knife, vest_2, first_aid_kit]
  holding: [pistol]

pressure: tide
clocks:
  - id: tide
    name: {fr: La marée de 5 h 40, en: The 5.40 tide}
    size: 8
    full:
      - fr: >-
          5 h 40. Trois coups de sirène : le Santa Marta appareille. Ceux qui avaient des raisons de quitter la France
          cette nuit sont à bord, avec leurs bagages.
        en: >-
          5.40. Three blasts of a siren: the Santa Marta is sailing. Those who had reason to leave France tonight are
          aboard, with their luggage.
        leave: sorel
      - when: [not lightship, not dead ines]
        fr: >-
          Sur la radio, une patrouille signale un corps de femme dans le bassin. Ils l'ont trouvée avant vous. Les
          aveux sont exacts, à présent.
        en: >-
          On the radio, a patrol reports a woman's body in the dock. They found her before you did. The confession is
          accurate now.
        mark: too_late
        kill: ines
        close: find_ines

threads:
  - id: find_ines
    name: {fr: Retrouver Inès Carvalho avant eux, en: Find Inès Carvalho before they do}
  - id: why_confess
    name:
      fr: Pourquoi Yvon avoue-t-il un meurtre qui n'a pas eu lieu ?
      en: Why is Yvon confessing to a murder that never happened?
  - id: the_leak
    name: {fr: "De qui faut-il se méfier, à la brigade ?", en: "Who on the squad cannot be trusted?"}
  - id: save_boy
    name: {fr: Ramener Killian avant la marée, en: Bring Killian back before the tide}

secrets:
  - id: coerced
    text:
      fr: Un trafiquant, Sorel, détient Killian, le fils d'Yvon. Les aveux sont la rançon.
      en: A trafficker, Sorel, is holding Yvon's son Killian. The confession is the ransom.
  - id: hideout
    text: {fr: Inès se cache à bord du vieux bateau-feu., en: Inès is hiding aboard the old lightship.}
  - id: hangar
    text:
      fr: Sorel, importateur de fruits, mène ses affaires depuis l'entrepôt frigorifique du hangar 17.
      en: Sorel, a fruit importer, runs his business from the cold store at shed 17.
  - id: mole
    text: {fr: Le commandant Vasseur travaille pour Sorel., en: Commander Vasseur is working for Sorel.}
  - id: naima_clean
    text:
      fr: Naïma enquête en secret sur les fuites de la brigade. C'est elle qui a donné votre numéro à Inès.
      en: Naïma is secretly looking into the squad's leaks. It was she who gave Inès your number.

items:
  - id: card
    name:
      fr: la carte mémoire
      en: the memory card
      aliases: [carte, vidéo, preuve, images, card, video, evidence, footage]
    about:
      fr: >-
        Grande comme un ongle, et chiffrée : impossible à copier cette nuit. Dessus, Sorel ouvre un conteneur de
        bananes qui n'en contient pas.
      en: >-
        The size of a fingernail, and encrypted, so there is no copying it tonight. It shows Sorel opening a container
        of bananas that holds none.
  - id: printout
    name: {fr: le tirage, en: the printout, aliases: [impression, brouillon, feuille, draft, print]}
    about:
      fr: >-
        Les aveux d'Yvon, mot pour mot, imprimés à 21 h 52 avec le badge de Vasseur. Deux heures avant qu'Yvon ne les
        prononce.
      en: Yvon's confession, word for word, printed at 21.52 on Vasseur's badge. Two hours before Yvon made it.
  - id: burner
    name: {fr: le téléphone jetable, en: the burner phone, aliases: [téléphone, portable, phone, burner, mobile]}
    about:
      fr: >-
        Un seul message : « Suis la voiture de la PJ, elle te mènera à la fille. » Il vient de la ligne directe de
        Vasseur.
      en: "One message: “Follow the squad car, it will take you to the girl.” It comes from Vasseur's private line."

profiles:
  professional:
    profile: ordinary
    traits: {agility: 3}
    skills: {handguns: 3, resistance: 3}
    gear: [pistol, vest_2a]

people:
  - id: yvon
    name:
      fr: Yvon
      en: Yvon
      gender: m
      aliases: [Yvon Lemarchand, Lemarchand, grutier, suspect, prévenu, homme, crane driver, man]
    about:
      fr: Un grutier de cinquante-huit ans, en veste du dimanche. Il a apporté sa brosse à dents.
      en: A crane driver of fifty-eight, in his Sunday jacket. He has brought his toothbrush.
    manner:
      fr: Récite d'une voix plate. Dès qu'il sort du texte, c'est un père qui a peur.
      en: Recites in a flat voice. Off the script, he is a frightened father.
    greeting:
      fr: >-
        « J'ai fait usage de mon arme à deux reprises en direction de la susnommée. » Il reprend son souffle. « Je
        l'ai déjà dit. Il faut que ce soit signé avant la marée. Pourquoi c'est pas encore signé ? »
      en: >-
        “I discharged my weapon on two occasions in the direction of the aforementioned.” He gets his breath. “I've
        said all this. It has to be signed before the tide. Why isn't it signed yet?”
    shrugs:
      - fr: « Je n'ai rien d'autre à déclarer. » Il l'a appris aussi.
        en: “I have nothing further to declare.” He has learnt that too.
      - fr: « Il est quelle heure ? »
        en: “What time is it?”
    topics:
      - id: press_yvon
        label: {fr: Le pousser dans ses retranchements, en: Push him until the story cracks}
        says: ["qui vous a dicté ces aveux ?", "ça veut dire quoi, susnommée ?",
          "arrête ton char, tu n'as tué personne", "qui protégez-vous ? C'est pour Killian, cet inhalateur ?",
          je tape sur la table et j'exige la vérité, je le cuisine sur les incohérences de son récit,
          "you're lying, who put you up to this?", "why must it be signed before the tide?",
          "drop the script, Yvon, what have they got on you?", "no crane driver talks like that, tell me the truth",
          I grill him until he breaks, I lean on the suspect and pick his confession apart]
        words: [interroge, cuisine, vérité, mens, pourquoi, aveux, question, truth, lying, why, confession]
        when: not coerced
        test:
          feat: intimidate
          difficulty: -1
          helps:
            - when: jargon
              why: {fr: ces mots ne sont pas les siens, en: those words are not his}
            - when: inhaler
              why: {fr: vous avez vu ses affaires, en: you have seen his things}
          gain: {fr: il craque, en: he breaks}
          risk: {fr: vous y laissez une heure, en: it costs you an hour}
        success:
          fr: >-
            Vous lui demandez ce que veut dire « susnommée ». Il ouvre la bouche, et tout son visage lâche. « Ils ont
            mon gamin. Killian. Sorel m'a donné une feuille à apprendre : vingt ans pour moi, ou le petit part avec le
            cargo. Ils me l'ont passé au téléphone. Il claquait des dents, et ça sentait… il a dit que ça sentait la
            banane. Y a que le hangar 17. »
          en: >-
            You ask him what “aforementioned” means. He opens his mouth, and his whole face gives way. “They've got my
            lad. Killian. Sorel gave me a sheet to learn. Twenty years for me, or the boy leaves on the freighter.
            They put him on the phone. His teeth were chattering, and he said it stank of bananas. That can only be
            shed 17.”
          reveal: [coerced, hangar]
          close: why_confess
          open: save_boy
        failure:
          fr: >-
            Il récite, onze fois, sans changer une virgule. À la douzième, il murmure : « Dites à Lazare, au
            Sémaphore, de pas m'attendre pour les dominos. Lui, il comprendra. »
          en: >-
            He recites it eleven times without moving a comma. The twelfth time he murmurs, “Tell Lazare at the
            Semaphore not to wait for me for dominoes. He'll understand.”
          tick: tide
      - id: she_lives
        label: {fr: Lui dire qu'Inès est vivante, en: Tell him that Inès is alive}
        says: [votre victime vient de me téléphoner, "elle n'est pas morte, Yvon",
          "ils l'ont ratée, il n'y a pas de meurtre", "drôle de cadavre, je l'ai eue au bout du fil",
          je lui révèle que Carvalho a survécu, je lui fais entendre l'appel d'Inès, the woman you killed just rang me,
          "Inès isn't dead, they missed her", your victim's alive and kicking,
          "there was no murder, I spoke to her minutes ago", I let him know that she survived,
          I play him her voice to prove she's alive]
        hidden: true
        words: [vivante, appelé, téléphoné, ratée, fils, alive, called, phoned]
        when: [not coerced, not dead ines]
        success:
          fr: >-
            Il devrait être soulagé. Il devient gris. « Alors ça compte pas ? Alors ils vont pas me le rendre ? » Tout
            sort d'un coup : son fils Killian, un nommé Sorel, la feuille à apprendre par cœur, le hangar 17.
          en: >-
            He ought to be relieved. He turns grey. “Then it doesn't count? Then they won't give him back?” It all
            comes out at once: his son Killian, a man called Sorel, the sheet to learn by heart, shed 17.
          reveal: [coerced, hangar]
          close: why_confess
          open: save_boy
      - id: the_victim
        label: {fr: Lui demander comment était la victime, en: Ask him what the victim was like}
        says: [décrivez-moi Inès Carvalho, "de quelle couleur étaient ses cheveux ?",
          "vous la connaissiez d'où, cette douanière ?", "elle ressemblait à quoi, la dame ?",
          je lui demande le signalement de la morte, je lui montre la photo pour voir s'il la reconnaît,
          "what did she look like?", "was she blonde or dark, tall or short?", "how well did you know Ms Carvalho?",
          tell me about this woman you shot, I ask him to describe Inès,
          I check whether he can recognise her photograph]
        words: [victime, Inès, Carvalho, décrire, connaissait, victim, describe, know her]
        success:
          fr: >-
            « Blonde. » Sur la photo du dossier, elle est brune. Il la regarde longtemps. « Elle a l'air gentille.
            C'est elle qui prend son café au Sémaphore ? Ah, merde. C'est elle. »
          en: >-
            “Blonde.” In the file photograph she is dark. He looks at it for a long time. “She looks nice. Is she the
            one who has her coffee at the Semaphore? Oh, hell. It's her.”
    fighter: {role: extra, gear: []}
    death: {mark: disgrace, go: closed}

  - id: vasseur
    name:
      fr: le commandant Vasseur
      en: Commander Vasseur
      gender: m
      aliases: [Vasseur, commandant, patron, chef, commander, boss, chief]
    about:
      fr: >-
        Votre chef, à six mois de la retraite. Un gilet de laine, des cachous, une vieille DS qu'il bichonne. Il vous
        a tout appris.
      en: >-
        Your chief, six months from retirement. A cardigan, a tin of liquorice, an old Citroën DS that he dotes on. He
        taught you all you know.
    manner: {fr: Paternel et las. Ne hausse jamais le ton., en: Fatherly and tired. Never raises his voice.}
    when: not arrested
    greeting:
      - when: not courthouse
        fr: >-
          « Pour une fois qu'on nous livre un client tout emballé. Fais-le signer et va dormir. » Il vous tend ses
          cachous. « Tu fais une drôle de tête. Qui t'a téléphoné, tout à l'heure ? »
        en: >-
          “For once they deliver one gift-wrapped. Get his signature and go to bed.” He holds out the liquorice.
          “You've got an odd look. Who was that on the phone?”
      - when: courthouse
        fr: « Tu aurais pu passer me voir, cette nuit. J'ai laissé ma porte ouverte. »
        en: “You might have looked in on me tonight. I left my door open.”
    shrugs:
      - fr: « Trente-quatre ans de maison, et je n'en sais toujours rien. »
        en: “Thirty-four years in the job, and I still couldn't tell you.”
      - fr: « Tu réfléchis trop. C'est ma faute, je t'ai appris. »
        en: “You think too much. My fault, I taught you.”
    topics:
      - id: ask_leaks
        label: {fr: Demander à Vasseur s'il y a des fuites, en: Ask Vasseur whether the squad leaks}
        says: ["patron, on a une taupe dans le service ?", "à qui peut-on se fier, ici ?",
          "vous pensez quoi de Belkacem, commandant ?", "y aurait pas une balance chez nous, chef ?",
          je demande au commandant si quelqu'un renseigne les trafiquants, je sonde Vasseur sur la loyauté de l'équipe,
          "boss, could one of ours be bent?", "do you trust everyone on this squad, Commander?",
          "why do our raids keep coming up empty, chief?", "Vasseur, is Naïma on the level?",
          I ask my chief if he suspects a mole, I ask the commander who might be selling information]
        words: [fuites, taupe, confiance, Naïma, leak, mole, trust]
        when: [not courthouse, not dead naima]
        success:
          fr: >-
            « Trois descentes sur le port, trois hangars vides. » Il baisse la voix. « Je n'accuse personne. Mais la
            petite Belkacem consulte des dossiers qui ne sont pas les siens, la nuit. Et ça a commencé à son
            arrivée. »
          en: >-
            “Three raids on the port, three empty sheds.” He drops his voice. “I'm not accusing anyone. But young
            Belkacem reads files that aren't hers, at night. And it began when she came.”
      - id: tip_off
        label: {fr: Parler à Vasseur de l'appel d'Inès, en: Tell Vasseur about Inès's call}
        says: ["c'était Inès Carvalho au téléphone, patron", "commandant, la victime est vivante",
          "elle vient de m'appeler, ils l'ont ratée", "tenez-vous bien, chef, notre morte passe des coups de fil",
          je mets Vasseur au courant qu'elle a survécu, je fais écouter l'enregistrement à mon supérieur,
          "boss, Carvalho is alive, she just rang me", that was the victim on the phone,
          "they missed her, Commander, she's hiding somewhere", "get this, chief, our corpse just called",
          I confide in Vasseur that Inès survived, I report the phone call to my superior]
        words: [appel, vivante, téléphoné, call, alive, phoned]
        when: [not lightship, not courthouse, not mole, not tide]
        success:
          fr: >-
            Il ferme les yeux. « Vivante. Dieu merci. » Il décroche un gilet lourd et vous le met dans les bras.
            « Trouve-la. Laisse ta radio allumée, je te suis d'ici et je t'envoie du monde. »
          en: >-
            He shuts his eyes. “Alive. Thank God.” He takes down a heavy vest and puts it in your arms. “Find her.
            Leave your radio on. I'll follow you from here and send some people.”
          give: vest_3a
    fighter: {profile: officer, gear: [revolver]}
    death: {mark: disgrace, go: closed}

  - id: naima
    name:
      fr: Naïma
      en: Naïma
      gender: f
      aliases: [Belkacem, lieutenante, lieutenant, collègue, partner, colleague]
    about:
      fr: >-
        La lieutenante Belkacem, arrivée de Lille au printemps. Ne déjeune avec personne, et ferme son écran quand on
        passe.
      en: >-
        Lieutenant Belkacem, who came from Lille in the spring. She lunches with nobody, and closes her screen when
        you walk by.
    manner:
      fr: Précise, ironique, sur ses gardes. Répond par des questions.
      en: Precise, ironic, guarded. Answers with questions.
    greeting:
      fr: >-
        « Capitaine. » Son écran s'éteint. « Des aveux spontanés, sans corps et sans avocat. Vous y croyez, vous ? »
        Elle regarde votre téléphone, pas vous.
      en: >-
        “Captain.” Her screen goes dark. “A spontaneous confession, with no body and no lawyer. Do you believe it?”
        She is looking at your phone, not at you.
    shrugs:
      - fr: « C'est une question, ou vous pensez tout haut ? »
        en: “Is that a question, or are you thinking aloud?”
      - fr: « Je n'en sais rien, et je n'aime pas ça. »
        en: “I don't know, and I don't like it.”
    topics:
      - id: sound_out
        label: {fr: Demander à Naïma ce qu'elle cache, en: Ask Naïma what she is hiding}
        says: ["pourquoi éteindre votre écran quand je passe ?", "que cherchez-vous dans ces dossiers, la nuit ?",
          "jouons franc jeu, lieutenante, pour qui travaillez-vous ?", "tu mijotes quoi, Belkacem ?",
          je prends Naïma à part pour la faire parler, je tente de gagner la confiance de ma collègue,
          "what's on that screen, Lieutenant?", "why were you really transferred from Lille?",
          "level with me, Naïma, what are you up to?", "you keep eyeing my phone, what do you know?",
          I quietly ask Belkacem whose side she's on, I coax my colleague into opening up]
        words: [cache, écran, dossiers, fuites, hiding, screen, files, leaks]
        when: [not naima_clean, not courthouse]
        test:
          feat: persuade
          difficulty: -1
          helps:
            - when: jargon or mole
              why: {fr: vous doutez des mêmes choses, en: you doubt the same things}
          gain: {fr: elle joue cartes sur table, en: she shows her hand}
          risk: {fr: elle se ferme, en: she clams up}
        success:
          fr: >-
            « Elle vous a téléphoné, alors. » Elle parle sans remuer les lèvres. « Je rends compte à l'IGPN. Quelqu'un
            ici vend nos descentes, et j'ai éliminé un seul nom : le vôtre. Si ces aveux ont été tapés chez nous, le
            copieur s'en souvient. »
          en: >-
            “So she rang you.” Her lips hardly move. “I report to Internal Affairs. Somebody here is selling our
            raids, and I've ruled out just one name: yours. If that confession was typed in this office, the copier
            will remember.”
          reveal: naima_clean
        failure:
          fr: >-
            « Et vous, capitaine, qu'est-ce que vous cachez ? » Match nul. Il faudra l'emmener ou la laisser sans
            savoir.
          en: “And what are you hiding, Captain?” A draw. You will have to take her or leave her without knowing.
      - id: recruit
        label: {fr: Emmener Naïma, en: Take Naïma along}
        says: ["prenez votre manteau, lieutenante, on sort", "Naïma, tu viens avec moi ?",
          j'ai besoin d'une coéquipière cette nuit, "en route, Belkacem, c'est toi qui conduis",
          je propose à ma collègue de m'accompagner, j'embarque la lieutenante sur l'enquête,
          "Belkacem, you're with me", "will you come and watch my back?", "grab your coat, we're going for a drive",
          "fancy riding shotgun tonight, Naïma?", I ask the lieutenant to join me,
          I team up with my colleague for the night]
        words: [emmène, viens, venez, accompagne, avec moi, come, join, along]
        when: not with naima
        success:
          fr: Elle a déjà son gilet sous son manteau. « Je conduis. »
          en: She already has her vest on under her coat. “I'll drive.”
          join: naima
    fighter: {profile: officer, gear: [pistol, vest_2, first_aid_kit]}
    death:
      - when: recruit
        fr: >-
          Naïma est morte les yeux ouverts, avec l'air d'attendre une réponse. Les clés de la voiture sont dans sa
          main.
        en: Naïma has died with her eyes open, as if waiting for an answer. The car keys are in her hand.
      - {when: not recruit, mark: disgrace, go: closed}

  - id: lazare
    name:
      fr: Lazare
      en: Lazare
      gender: m
      aliases: [patron, barman, aveugle, pilote, vieux, landlord, bartender, blind man, pilot]
    about:
      fr: >-
        Le patron du Sémaphore, ancien pilote du port, aveugle depuis vingt ans. Il sert au bruit, sans déborder, et
        reconnaît tous les moteurs de la ville.
      en: >-
        The landlord of the Semaphore, once a harbour pilot, and blind these twenty years. He pours by ear without
        spilling, and knows every engine in town.
    manner:
      fr: Lent, courtois, narquois. Désigne les gens par leur moteur.
      en: Slow, courteous and sly. Refers to people by their engines.
    greeting:
      fr: >-
        « Diesel de l'administration, courroie qui siffle : bonsoir, la police. » Il pousse une tasse pile devant
        vous. « Je préviens, je n'ai rien vu. C'est ma plaisanterie, je la fais à tous vos collègues. »
      en: >-
        “Government diesel, whistling fan belt: good evening, officer.” He slides a cup exactly in front of you. “I
        should warn you that I saw nothing. That's my joke. All your colleagues get it.”
    shrugs:
      - fr: « Ça ne fait pas de bruit, votre affaire. Je ne peux pas vous aider. »
        en: “That doesn't make a noise, so I can't help you.”
      - fr: « Buvez, il refroidit. Je l'entends. »
        en: “Drink up, it's getting cold. I can hear it.”
    topics:
      - id: ask_ines
        label: {fr: Le convaincre de vous dire où est Inès, en: Persuade him to tell you where Inès is}
        says: ["où se cache la douanière ?", "elle est blessée, aidez-moi à la trouver avant eux",
          "à qui avez-vous prêté la clé qui manque ?", "allez, vous l'avez planquée où ?",
          je lui jure que je veux protéger Inès, je demande à Lazare s'il a vu passer Carvalho,
          "where is she, Lazare? I'm here to help her", "did a wounded woman come in tonight?",
          "who took the key from that empty hook?", "trust me, she'll die unless I reach her first",
          I ask the landlord where Carvalho is holed up, I plead with him to reveal her hiding place]
        words: [Inès, Carvalho, douanière, cachette, clé, customs, where, key]
        when: [not hideout, not dead ines]
        test:
          feat: persuade
          difficulty: -1
          helps:
            - when: missing_key
              why: {fr: il manque une clé au tableau, en: a key is missing from the board}
            - when: coerced
              why: {fr: "vous savez, pour le petit", en: you know about the boy}
          gain: {fr: il vous fait confiance, en: he trusts you}
          risk: {fr: il vous fait attendre, en: he keeps you waiting}
        success:
          fr: >-
            Il écoute votre respiration un bon moment. « Le bateau-feu. J'en ai les clés, je le fais visiter le
            dimanche. Elle saigne, dépêchez-vous. En cas de malheur, la corne de brume marche encore. »
          en: >-
            He listens to your breathing for a good while. “The lightship. I keep the keys, I show people round on
            Sundays. She's bleeding, so hurry. If it goes badly, the foghorn still works.”
          reveal: hideout
        failure:
          fr: >-
            Il vous laisse mariner une heure, le temps d'écouter qui d'autre s'arrête dans la rue. Enfin : « Le
            bateau-feu. Si je me trompe sur votre compte, je reconnaîtrai votre courroie n'importe où. »
          en: >-
            He lets you stew for an hour while he listens to who else pulls up in the street. At last: “The lightship.
            If I'm wrong about you, I shall know that fan belt anywhere.”
          reveal: hideout
          tick: tide
      - id: ask_yvon
        label: {fr: Lui parler d'Yvon, en: Ask him about Yvon}
        says: ["vous connaissez bien Lemarchand ?", "Yvon serait-il capable de tuer ?",
          "votre partenaire de dominos ne viendra pas, il a avoué", "il a des ennuis, le grutier, en ce moment ?",
          je demande à Lazare des nouvelles du fils d'Yvon, je l'interroge sur son habitué qui s'accuse de meurtre,
          "what can you tell me about the crane driver?", Yvon says not to wait for him for dominoes,
          "why would Lemarchand confess to a murder?", "is something up with Yvon's kid?",
          I ask the landlord about his dominoes partner, I mention that Yvon is in custody]
        words: [Yvon, grutier, dominos, fils, crane, dominoes]
        when: not coerced
        success:
          fr: >-
            « Yvon, tuer quelqu'un ? Il s'excuse quand il pose un double-six. Mais le scooter de son Killian n'est pas
            passé depuis mardi. Et mardi, j'ai entendu le quatre-quatre de Sorel freiner sec devant le lycée. Sorel,
            import de fruits. Il importe beaucoup, pour si peu de fruits. »
          en: >-
            “Yvon, kill somebody? He apologises when he plays a double six. But his Killian's scooter hasn't been by
            since Tuesday. And on Tuesday I heard Sorel's four-by-four brake hard outside the school. Sorel, fruit
            importer. He imports a great deal, for so little fruit.”
          reveal: coerced
          close: why_confess
          open: save_boy
      - id: ask_engines
        label:
          fr: Lui demander ce qu'il a entendu ces derniers soirs
          en: Ask what he has heard these last few nights
        says: ["des bruits inhabituels dans le coin, récemment ?", "quelles voitures passent par ici la nuit ?",
          "vous n'avez rien vu, mais qu'avez-vous entendu ?", "y a du va-et-vient louche, en ce moment ?",
          je lui demande quels moteurs il a remarqués, je questionne l'aveugle sur la circulation nocturne du port,
          "heard anything unusual lately?", "which cars have been stopping round here after dark?",
          "you know every engine, any odd ones this week?", "what have those ears of yours picked up?",
          I ask about suspicious traffic near the bar, I ask Lazare about comings and goings at night]
        words: [entendu, moteurs, voitures, entendez, bruit, soirs, hear, heard, lately, noise, engines, cars]
        success:
          fr: >-
            « Tous les jeudis, deux voitures s'arrêtent derrière chez moi, portière contre portière. Le quatre-quatre
            de Sorel, qui repart vers les frigos du hangar 17. Et une ancienne, une merveille, avec une suspension qui
            soupire en se couchant. On n'en fait plus depuis 1975. »
          en: >-
            “Every Thursday two cars stop behind my place, door to door. Sorel's four-by-four, which goes back to the
            cold store at shed 17. And an old one, a marvel, with a suspension that sighs as it lies down. They
            stopped making them in 1975.”
          reveal: hangar
      - id: name_car
        label: {fr: Lui demander si c'est une DS, en: Ask him whether it is a DS}
        says: ["cette ancienne, ce ne serait pas une Citroën ?", "quelle marque, la voiture qui soupire ?",
          "une suspension hydraulique, comme sur une DS ?", ne me dites pas que c'est la bagnole de Vasseur,
          je lui demande le modèle de la vieille auto, je lui décris la DS du commandant, "is the old one a Citroën?",
          "what make is the car with the sighing suspension?", "built until 1975, you mean a DS?",
          "hang on, that sounds like my boss's motor", I ask who drives the vintage car,
          I ask whether it could be Vasseur's]
        hidden: true
        words: [DS, Citroën, Vasseur, commandant, ancienne, marque, suspension, commander, old car, make]
        when: [ask_engines, not mole]
        success:
          fr: >-
            « Une DS 21. Son conducteur secoue une boîte de cachous. » Il pose son torchon. « Ah. Vous le connaissez.
            Je vous sers autre chose que du café. »
          en: >-
            “A DS 21. The driver rattles a tin of liquorice.” He puts down his cloth. “Ah. You know him. Let me pour
            you something that isn't coffee.”
          reveal: mole
          close: the_leak
    fighter: {role: extra, gear: []}
    death: {mark: disgrace, go: closed}

  - id: jordy
    name:
      fr: le guetteur
      en: the lookout
      aliases: [Jordy, jeune, conducteur, chauffeur, type, watcher, driver, kid]
    about:
      fr: >-
        Vingt ans, une capuche, une boisson énergisante. Il surveille le quai depuis une camionnette en croyant qu'on
        ne le voit pas.
      en: >-
        Twenty years old, with a hood and an energy drink. He is watching the quay from a van, and believes that he
        cannot be seen.
    manner: {fr: "Fanfaron, à cran, pas très malin.", en: "Cocky, jumpy and not very bright."}
    greeting:
      fr: La vitre descend de trois centimètres. « J'attends ma copine. » Sa main droite reste sous son blouson.
      en: The window comes down an inch. “Waiting for my girlfriend.” His right hand stays inside his jacket.
    shrugs:
      - fr: « Je connais pas. Je connais personne. »
        en: “Don't know. Don't know anyone.”
      - fr: « C'est interdit, de se garer ? »
        en: “Is it a crime to park?”
    topics:
      - id: bluff_lookout
        label: {fr: Lui faire croire que vous êtes de la combine, en: Make him think that you are in on it}
        says: ["c'est Sorel qui m'envoie, je prends la relève", "du calme, je suis le flic qui bosse pour vous",
          "changement de plan, le patron te veut au hangar", "t'inquiète, petit, on est dans le même camp",
          je me fais passer pour une complice, je baratine le guetteur en jouant les ripoux,
          "Sorel sent me, you can go home", "relax, kid, I'm on the payroll too",
          "the boss wants an update, seen the girl yet?", "new orders, we're swapping phones, give me yours",
          I pose as a crooked cop, I tap the window and pretend to be one of the gang]
        words: [combine, envoie, Sorel, mens, bluffe, sent, bluff, lie, pretend]
        test:
          feat: deceive
          difficulty: -1
          helps:
            - when: coerced or mole
              why: {fr: vous connaissez les bons noms, en: you know the right names}
          gain: {fr: il parle et s'en va, en: "he talks, and goes"}
          risk: {fr: il dégaine, en: he draws}
        success:
          fr: >-
            « Ah, c'est vous, le flic à nous ? On m'avait parlé d'un vieux. » Vous annoncez qu'on change les
            téléphones. Il vous donne le sien, demande s'il doit rentrer au hangar 17, et démarre. Vous lisez l'unique
            message. Vous connaissez ce numéro par cœur.
          en: >-
            “Oh, you're our cop? They told me some old guy.” You tell him that the phones are being changed. He hands
            his over, asks whether he should go back to shed 17, and drives off. You read the only message. You know
            that number by heart.
          reveal: [hangar, mole]
          give: burner
          close: the_leak
          unmark: tailed
          leave: jordy
        failure: {fight: quay_fight}
    fighter: {profile: professional, gear: [revolver, vest_2a], temper: bold}
    fight: quay_fight

  - id: ines
    name: {fr: Inès, en: Inès, gender: f, aliases: [Carvalho, douanière, femme, customs officer, woman]}
    about:
      fr: Contrôleuse des douanes, trente-quatre ans, trempée, une manche noire de sang. Plus furieuse qu'effrayée.
      en: A customs inspector of thirty-four, soaked through, one sleeve black with blood. More furious than afraid.
    manner: {fr: "Tranchante, têtue, précise sur les chiffres.", en: "Sharp, stubborn and exact about figures."}
    greeting:
      fr: >-
        Elle baisse le pistolet lance-fusées. « Vous avez mis le temps. Il paraît que je suis morte ? » Elle claque
        des dents. « Lundi, j'ai signalé un conteneur à votre brigade. À personne d'autre. Et ce soir, on m'attendait
        avec une bâche. »
      en: >-
        She lowers the flare pistol. “You took your time. I hear I'm dead?” Her teeth are chattering. “On Monday I
        reported a container to your squad. To nobody else. And tonight they were waiting for me with a tarpaulin.”
    shrugs:
      - fr: « J'ai perdu un demi-litre de sang. Posez des questions utiles. »
        en: “I've lost a pint of blood. Ask something useful.”
      - fr: « Ça, ce n'était pas sur le manifeste. »
        en: “That wasn't on the manifest.”
    topics:
      - id: ask_card
        label: {fr: Lui demander pourquoi on veut sa mort, en: Ask her why they want her dead}
        says: ["qu'avez-vous découvert pour qu'on vous tire dessus ?", "il y avait quoi, dans ce conteneur ?",
          "vous avez des preuves contre eux ?", "qui veut votre peau, et pourquoi ?",
          je lui demande de raconter ce qui s'est passé, j'interroge Inès sur le mobile des tueurs,
          "why are they trying to kill you?", "what did you find in that container?",
          "do you have any evidence I can use?", "so what have you got on these guys?", I ask who shot her and why,
          I get Inès to tell me the whole story]
        words: [pourquoi, preuve, conteneur, tuer, passé, why, proof, evidence, container, happened]
        success:
          - fr: >-
              Elle tire de sa chaussette une carte mémoire. « Sorel, devant huit cents kilos de cocaïne. Quatorze mois
              de travail, et pas de copie. Portez-la à la procureure. À elle, en main propre. »
            en: >-
              She pulls a memory card out of her sock. “Sorel, standing in front of eight hundred kilos of cocaine.
              Fourteen months' work, and no copy. Take it to the prosecutor. Put it in her hand yourself.”
            give: card
          - when: [not tide, not saved, not dead sorel]
            fr: >-
              Votre téléphone vibre. Une voix aimable : « Sorel. J'ai ici le fils de votre grutier, seize ans, qui va
              prendre le bateau. Il n'ira pas jusqu'au bout. La carte contre le garçon, hangar 17, avant la marée. »
              Inès a entendu. Elle ne dit rien, et c'est pire.
            en: >-
              Your phone buzzes. A pleasant voice: “Sorel here. I have your crane driver's son, aged sixteen, who is
              about to take a boat trip. He won't be going the whole way. The card for the boy, shed 17, before the
              tide.” Inès has heard. She says nothing, which is worse.
            reveal: [coerced, hangar]
            close: why_confess
            open: save_boy
          - when: [tip_off or tailed, not tide]
            fr: >-
              Sur le quai, une voiture s'arrête, tous feux éteints. Deux hommes en descendent. Ce ne sont pas des
              renforts : quelqu'un savait où vous alliez.
            en: >-
              On the quay a car pulls up with its lights off. Two men get out. They are not backup. Somebody knew
              where you were going.
            mark: siege
      - id: ask_number
        label: {fr: Lui demander qui lui a donné votre numéro, en: Ask her who gave her your number}
        says: ["comment avez-vous eu mon téléphone ?", "qui vous a dit que j'étais honnête ?",
          "à qui avez-vous parlé, à la brigade ?", "pourquoi m'appeler moi, qui vous a rencardée ?",
          je lui demande qui m'a recommandée, je veux savoir quel policier a reçu son signalement,
          "how did you get my number?", "who told you that you could trust me?",
          "which officer took your report on Monday?", "why ring me, of all people?", I ask who pointed her my way,
          I ask Inès whom she dealt with at the station]
        words: [numéro, honnête, brigade, signalé, taupe, number, honest, squad, reported, mole]
        when: not siege
        success:
          fr: >-
            « Une lieutenante, Belkacem. Elle m'a rattrapée sur le parking pour me dire que j'avais eu tort de venir.
            Celui qui a pris ma déposition était charmant, lui. Il m'a offert un cachou. »
          en: >-
            “A lieutenant, Belkacem. She caught me up in the car park to say that I shouldn't have come. The one who
            took my statement was charming, though. He offered me liquorice.”
          reveal: naima_clean
      - id: tend
        label: {fr: Soigner son bras, en: Dress her arm}
        says: [je lui fais un pansement, je sors ma trousse de secours pour la blessée,
          "montrez-moi cette plaie, je vais la nettoyer", je comprime sa blessure pour arrêter l'hémorragie,
          je la rafistole comme je peux, je découpe sa manche et je pose un garrot, I bandage her wound,
          "hold still, let me stop the bleeding", I patch her up with my kit, give Inès first aid,
          I roll back her sleeve and treat the bullet hole, I tie a tourniquet above the injury]
        verb: use
        hidden: true
        words: [soigne, panse, bras, blessure, bandage, dress, tend, wound, arm, first aid]
        success:
          fr: >-
            La balle a traversé. Vous serrez le pansement ; elle jure en portugais. « Merci. Si vous allez chez
            Sorel : son frigo marche à l'ammoniac. J'ai fait le contrôle. Quand l'alarme sonne, ils détalent tous. »
          en: >-
            The bullet went through. You pull the dressing tight and she swears in Portuguese. “Thanks. If you're
            going to Sorel's, his cold store runs on ammonia. I did the inspection. When the alarm goes, they all
            run.”
    fighter: {role: extra, gear: [shot_pistol]}
    death: {when: not too_late, mark: disgrace, go: closed}

  - id: sorel
    name: {fr: Sorel, en: Sorel, gender: m, aliases: [trafiquant, importateur, trafficker, importer, dealer]}
    about:
      fr: >-
        Un importateur de fruits en doudoune sans manches, bronzé, l'air d'un parent d'élève. Il pèle une clémentine.
      en: A fruit importer in a quilted gilet, tanned, like any father at the school gate. He is peeling a clementine.
    manner:
      fr: Aimable et pressé. Parle des gens comme de marchandises périssables.
      en: Affable and busy. Talks of people as perishable goods.
    greeting:
      fr: >-
        « Capitaine. Un quartier ? » Il consulte sa montre. « Je n'ai rien contre ce garçon, c'est du stock. Je tiens
        toujours parole, c'est ce qui coûte le moins cher. Vous avez quelque chose pour moi ? »
      en: >-
        “Captain. A segment?” He checks his watch. “I've nothing against the boy, he's just stock. I always keep my
        word, it works out cheapest. Have you something for me?”
    shrugs:
      - fr: « Voyez ça avec mon avocat. Il est très bien, c'est moi qui l'ai élevé. »
        en: “Take that up with my lawyer. He's very good, I raised him myself.”
      - fr: « La marée, capitaine. »
        en: “The tide, Captain.”
    topics:
      - id: trade
        label: {fr: Échanger la carte contre le garçon, en: Trade the card for the boy}
        says: ["voici la carte, relâchez Killian", "marché conclu, la vidéo contre le gamin",
          "tiens, prends-la et rends-moi le môme", vous aurez vos images dès qu'il sera détaché,
          je remets la preuve à Sorel pour sauver l'otage, j'accepte ses conditions et je lui tends la carte mémoire,
          "here's your card, now let him go", "the footage for the kid, as agreed", "you win, take it and untie him",
          "all right, let's do the swap", I hand Sorel the memory card, I give up the evidence to buy Killian's freedom]
        verb: give
        on: card
        words: [échange, donne, marché, trade, swap, give, deal]
        when: card
        success:
          fr: >-
            Il vérifie le numéro gravé, casse la carte entre deux ongles et fait un signe. On pousse le garçon vers
            vous. « Vous voyez ? Tout le monde y gagne. »
          en: >-
            He checks the serial number, snaps the card between two fingernails and nods. The boy is pushed towards
            you. “You see? Everybody wins.”
          take: card
          mark: saved
          close: save_boy
          leave: sorel
          go: yard
      - id: bluff_sorel
        label: {fr: Lui faire croire que l'assaut est imminent, en: Make him believe that a raid is minutes away}
        says: ["le hangar est cerné, vous avez deux minutes", "Vasseur a tout balancé, le RAID arrive",
          j'ai des tireurs d'élite sur le toit, "à ta place je filerais, ça va grouiller de flics",
          je prétends que des renforts attendent mon signal, je regarde ma montre et j'invente une descente de police,
          "the building is surrounded, Sorel", "your mole talked, and my team is on its way",
          thirty armed officers are about to come through that door, "run while you can, the cavalry's right behind me",
          I lie that backup is waiting outside, I fake a radio call to the tactical unit]
        words: [assaut, cerné, renforts, bluffe, mens, raid, surrounded, backup, bluff, lie]
        test:
          feat: deceive
          helps:
            - when: mole
              why: {fr: vous pouvez dire que sa taupe a parlé, en: you can say that his mole has talked}
            - when: with naima
              why: {fr: Naïma parle dans sa radio, en: Naïma is talking into her radio}
          gain: {fr: il file en laissant le garçon, en: "he runs, and leaves the boy"}
          risk: {fr: ils ouvrent le feu, en: they open fire}
        success:
          fr: >-
            Vous regardez votre montre, vous aussi, et vous proposez d'attendre ensemble. Il cesse de peler. Dix
            secondes plus tard, le quatre-quatre démarre. Il a laissé la clémentine, et le garçon.
          en: >-
            You check your watch too, and suggest that you wait together. He stops peeling. Ten seconds later the
            four-by-four starts up. He has left the clementine, and the boy.
          mark: saved
          close: save_boy
          leave: sorel
          go: yard
        failure:
          fr: « Non. On m'aurait prévenu. » Il s'essuie les doigts.
          en: “No. I'd have been told.” He wipes his fingers.
          fight: store_fight
    fighter: {profile: professional}
    fight: store_fight

  - id: killian
    name: {fr: Killian, en: Killian, gender: m, aliases: [garçon, gamin, fils, otage, petit, boy, hostage, lad]}
    about:
      fr: Seize ans, les lèvres bleues, une couverture de déménageur sur les épaules.
      en: Sixteen, blue-lipped, with a removal man's blanket round his shoulders.
    manner: {fr: "Fait le dur, en grelottant.", en: Acts tough while shivering.}
    when: saved
    greeting:
      fr: « J'ai pas eu peur. » Ses genoux disent le contraire. « Mon père a pas fait de connerie, au moins ? »
      en: “I wasn't scared.” His knees say otherwise. “My dad hasn't done anything stupid, has he?”
    shrugs:
      - fr: « Je sais pas. Je mangerai plus jamais de banane. »
        en: “Dunno. I'm never eating a banana again.”
    topics:
      - id: ask_visitors
        label: {fr: Lui demander qui il a vu au hangar, en: Ask him whom he saw in the shed}
        says: ["qui est venu pendant que tu étais enfermé ?", "tu pourrais décrire tes ravisseurs ?",
          "tu as entendu des noms, là-dedans ?", "y avait pas un flic avec eux ?",
          je demande à Killian qui rendait visite à Sorel, j'interroge doucement le garçon sur les gens qu'il a aperçus,
          "did anyone else come by while they held you?", "do you remember any faces or names?",
          "was there a policeman with Sorel?", "who'd you see in there, kid?",
          I ask the boy to describe his captors' visitors, I question Killian about the men in the cold store]
        words: [vu, venu, visiteurs, entendu, saw, came, visitors, heard]
        when: not mole
        success:
          fr: >-
            « Un vieux, en gilet. Ils l'appelaient commandant. Il a apporté une feuille pour mon père. Il a pas voulu
            me regarder, mais il m'a laissé ses cachous. »
          en: >-
            “An old guy in a cardigan. They called him Commander. He brought a sheet of paper for my dad. He wouldn't
            look at me, but he left me his liquorice.”
          reveal: mole
          close: the_leak
    fighter: {role: extra, gear: []}
    death: {mark: disgrace, go: closed}

encounters:
  - id: quay_fight
    intro:
      fr: >-
        La portière s'ouvre à la volée. Il tient son pistolet de travers, comme dans les clips. Il peut vous tuer
        quand même.
      en: The door flies open. He holds his pistol sideways, as they do in videos. He can kill you all the same.
    map: |
      ##################
      #................#
      #................#
      .................#
      #................#
      #................#
      ##################
    things:
      - {id: gate, name: {fr: la grille, en: the gate, aliases: [sortie, exit]}, at: A4, properties: [fixed]}
      - {id: wreck, name: {fr: la voiture, en: the car}, at: [E3, E4], cover: solid, properties: [heavy]}
      - {id: van, name: {fr: la camionnette, en: the van}, at: [N2, O2], cover: solid, properties: [heavy]}
      - {id: edge, name: {fr: le bord du quai, en: the edge of the quay, aliases: [bassin, dock]}, at: [K6, L6, M6], properties: [drop_5, fixed]}
      - {id: sheet, name: {fr: la bâche, en: the tarpaulin}, at: F5, properties: [binding]}
      - {id: grit, name: {fr: le verre brisé, en: the broken glass}, properties: [loose, sharp]}
    party: [D4, D3]
    fighters:
      - {id: jordy, at: I5}
    first: jordy
    victory:
      fr: >-
        C'est fini. Vous appelez le SAMU, puis vous ramassez son téléphone : un trajet enregistré vers le hangar 17,
        et un seul message. Vous connaissez ce numéro par cœur.
      en: >-
        It is over. You call an ambulance, then pick up his phone. It holds a saved route to shed 17, and one message.
        You know that number by heart.
      reveal: [hangar, mole]
      give: burner
      close: the_leak
      unmark: tailed
      leave: jordy
      rest: care
    defeat:
      fr: >-
        Vous revenez à vous sur une banquette qui sent l'anis. Un docker a tout vu et n'a pas voulu d'histoires avec
        l'hôpital. Le tireur, lui, a pris peur et quitté la ville.
      en: >-
        You come round on a bench that smells of aniseed. A docker saw you fall and wanted no trouble with hospitals.
        The gunman has taken fright and left town.
      unmark: tailed
      leave: jordy
      rest: care
      tick: [tide, tide]
      go: bar
    flight:
      fr: Vous courez jusqu'à la seule enseigne allumée. Derrière vous, un moteur démarre et garde ses distances.
      en: You run for the only lit sign. Behind you an engine starts, and keeps its distance.
      leave: jordy
      go: bar
    surrender:
      fr: >-
        Il n'avait pas prévu de gagner. Il jette vos clés dans le bassin, recule jusqu'à sa camionnette et va se garer
        plus loin, hors de vue.
      en: >-
        He had not planned on winning. He throws your keys in the dock, backs away to his van and parks further off,
        out of sight.
      leave: jordy
      tick: tide

  - id: ship_fight
    intro:
      fr: >-
        Inès se jette à plat ventre dans la timonerie. Vous sortez sur le pont. La passerelle grince sous le premier
        homme.
      en: Inès throws herself flat in the wheelhouse. You step out on deck. The gangway creaks under the first man.
    map: |
      ####################
      #..........#.......#
      #..................#
      ...................#
      #..........#.......#
      ####################
    things:
      - {id: ladder, name: {fr: l'échelle de poupe, en: the stern ladder, gender: f, aliases: [sortie, exit]}, at: A4, properties: [fixed]}
      - {id: winch, name: {fr: le treuil, en: the winch}, at: [F3, F4], cover: solid, properties: [heavy, fixed]}
      - {id: gangway, name: {fr: la passerelle, en: the gangway}, at: [L3, L4], properties: [slippery, drop_5]}
      - {id: ship_bell, name: {fr: la cloche, en: the bell}, at: J3, properties: [hanging, heavy]}
      - {id: hawser, name: {fr: le cordage, en: the rope}, at: G5, properties: [binding]}
      - {id: flare, name: {fr: la fusée de détresse, en: the flare, aliases: [fusée]}, at: D5, properties: [burning]}
    party: [E4, E3]
    fighters:
      - {id: gunman, profile: professional, name: {fr: le tueur, en: the gunman}, at: N4}
      - {id: wheelman, profile: driver, role: lead, at: R3}
    victory:
      fr: >-
        Le silence revient, et la cloche avec lui. Un pêcheur, ami de Lazare, vient ranger sa barque le long du bord
        et emmène Inès sans poser de question.
      en: >-
        The silence comes back, and the bell with it. A fisherman, a friend of Lazare's, brings his boat alongside and
        takes Inès off without a question.
      unmark: siege
      leave: ines
      rest: care
    defeat:
      fr: >-
        Le froid du pont vous réveille. Ils ont cru en avoir fini avec vous, et n'ont pas fouillé vos poches. Dans la
        timonerie, Inès a tiré sa fusée. Cela n'a pas suffi.
      en: >-
        The cold of the deck wakes you. They thought you were finished, and did not go through your pockets. In the
        wheelhouse, Inès fired her flare. It was not enough.
      unmark: siege
      mark: too_late
      kill: ines
      rest: care
      tick: tide
    flight:
      fr: >-
        L'eau du bassin se referme sur vous. Vous entendez deux détonations, assourdies. Deux balles, comme dans les
        aveux.
      en: The dock closes over your head. You hear two shots, muffled. Two bullets, just as the confession says.
      unmark: siege
      mark: too_late
      kill: ines
      go: bar
    surrender:
      fr: >-
        Vous levez les mains, la carte entre deux doigts. Le temps qu'ils la vérifient, Inès a glissé par un hublot.
        Ils vous menottent au bastingage avec vos propres menottes.
      en: >-
        You raise your hands with the card between two fingers. By the time they have checked it, Inès has slipped out
        of a porthole. They cuff you to the rail with your own handcuffs.
      unmark: siege
      take: card
      leave: ines
      tick: tide

  - id: store_fight
    intro:
      fr: Le garçon roule sous un rayonnage. Les souffles fument, et tout le monde cherche un abri en même temps.
      en: The boy rolls under a rack. Breath smokes in the cold, and everybody looks for cover at once.
    map: |
      ####################
      #..................#
      #.......###........#
      ...................#
      #..................#
      #..........###.....#
      #..................#
      ####################
    things:
      - {id: door, name: {fr: la porte, en: the door, aliases: [sortie, exit]}, at: A4, properties: [fixed]}
      - {id: forklift, name: {fr: le chariot élévateur, en: the forklift, aliases: [chariot]}, at: [E4, E5], cover: solid, properties: [heavy]}
      - {id: boxes, name: {fr: les cartons de bananes, en: the banana boxes, gender: m, aliases: [cartons, boxes]}, at: O3, cover: light, properties: [heavy]}
      - {id: pallet, name: {fr: la palette suspendue, en: the hanging pallet, aliases: [palette, pallet]}, at: N5, properties: [hanging, heavy]}
      - {id: pipe, name: {fr: la conduite, en: the pipe, aliases: [tuyau]}, at: P4, properties: [fragile, hanging]}
      - {id: frost, name: {fr: le givre, en: the frost, aliases: [glace, ice]}, properties: [slippery, loose]}
    party: [D4, D5]
    fighters:
      - {id: sorel, at: O5}
      - {id: guard, profile: professional, gear: [pistol], name: {fr: le garde du corps, en: the bodyguard, aliases: [garde, guard]}, at: Q4}
    victory:
      fr: >-
        Les compresseurs ronronnent toujours. Vous coupez les liens du garçon et vous le sortez de là en lui cachant
        les yeux.
      en: The compressors are still humming. You cut the boy loose and walk him out with a hand over his eyes.
      mark: saved
      close: save_boy
      leave: sorel
      rest: care
      go: yard
    defeat:
      fr: >-
        Quelqu'un vous traîne par le col : c'est le garçon. On a vidé vos poches et filé. Du sang de flic par terre,
        c'était trop de bruit pour s'encombrer d'un otage.
      en: >-
        Somebody is dragging you by the collar. It is the boy. Your pockets have been emptied and the four-by-four has
        gone. With an officer down, a hostage was more trouble than he was worth.
      take: [card, burner, printout]
      mark: saved
      close: save_boy
      leave: sorel
      rest: care
      go: yard
    flight:
      fr: >-
        Vous ressortez sous les balles. Une minute plus tard, le quatre-quatre défonce la barrière et file vers le
        cargo. Il y a un visage à la vitre arrière.
      en: >-
        You get out with bullets behind you. A minute later the four-by-four smashes the barrier and heads for the
        freighter. There is a face at the rear window.
      mark: emptied
      leave: sorel
      go: yard
    surrender:
      - when: dead sorel
        fr: >-
          Le garde du corps regarde son patron, calcule qui le paiera désormais, et s'en va en vous laissant le
          garçon.
        en: >-
          The bodyguard looks at his employer, works out who will be paying him now, and walks off, leaving you the
          boy.
        mark: saved
        close: save_boy
        go: yard
      - when: card
        fr: >-
          Sorel trouve la carte, la casse et soupire. « Il suffisait de la donner. » Il vous laisse le garçon : il
          tient toujours parole.
        en: >-
          Sorel finds the card, snaps it and sighs. “You had only to hand it over.” He leaves you the boy. He always
          keeps his word.
        take: card
        mark: saved
        close: save_boy
      - when: not card
        fr: On vous enferme avec les bananes. Quand la porte cède enfin, ils sont partis, et le garçon avec eux.
        en: They shut you in with the bananas. When the door gives at last they have gone, and the boy with them.
        mark: emptied
      - {leave: sorel, go: yard}

scenes:
  - id: interview
    name:
      fr: la salle d'audition
      en: the interview room
      aliases: [audition, interrogatoire, garde à vue, interview, interrogation, cell]
    text:
      fr: >-
        Un néon, une table vissée au sol. Le procès-verbal attend une signature, à côté d'un sac de sport. Votre
        téléphone a gardé l'enregistrement de l'appel.
      en: >-
        A strip light, a table bolted to the floor. The statement lies waiting for a signature, next to a sports bag.
        Your phone has kept a recording of the call.
    enter:
      fr: Yvon Lemarchand, l'assassin, se tient très droit. Il n'a rien entendu. Il regarde la pendule.
      en: Yvon Lemarchand, the murderer, is sitting very straight. He heard nothing. He is watching the clock.
      open: [find_ines, why_confess, the_leak]
    people: yvon
    things:
      - id: statement
        name:
          fr: le procès-verbal
          en: the statement
          aliases: [PV, aveux, déposition, dossier, table, confession, file]
        about:
          fr: >-
            Vous avez tapé sous sa dictée : « la susnommée », « à deux reprises », « ledit bassin ». Aucun grutier ne
            parle ainsi. Vous ne connaissez qu'un métier où l'on parle ainsi.
          en: >-
            You typed it as he spoke: “the aforementioned”, “on two occasions”, “the said dock”. No crane driver talks
            like that. You know of only one trade that does.
          mark: jargon
      - id: bag
        name: {fr: le sac de sport, en: the sports bag, aliases: [sac, affaires, bag, belongings, things]}
        about:
          fr: >-
            Un pyjama, des dominos, la photo d'un adolescent sur un scooter. Et un inhalateur au nom de Killian
            Lemarchand, qu'Yvon suit des yeux quand vous le soulevez.
          en: >-
            Pyjamas, dominoes, a photograph of a teenager on a scooter. And an inhaler labelled Killian Lemarchand,
            which Yvon's eyes follow when you pick it up.
          mark: inhaler
      - id: recording
        name: {fr: l'enregistrement, en: the recording, gender: m, aliases: [appel, téléphone, message, call, phone]}
        about:
          fr: >-
            Onze secondes. Le numéro ne répond plus. Derrière sa voix, de l'eau contre une coque de fer, et une cloche
            qui tinte toute seule, au rythme de la houle.
          en: >-
            Eleven seconds. The number no longer answers. Behind her voice there is water against an iron hull, and a
            bell ringing by itself in time with the swell.
          mark: bell
      - id: wall_clock
        name: {fr: la pendule, en: the clock, aliases: [horloge, néon, strip light]}
        hidden: true
        about:
          fr: Elle avance de quatre minutes. Yvon la consulte comme on regarde un compteur de taxi.
          en: It is four minutes fast. Yvon watches it as you would a taxi meter.
    deeds:
      - id: place_bell
        label: {fr: Chercher où sonne cette cloche, en: Work out where that bell is}
        says: [j'essaie de localiser l'appel grâce aux bruits de fond,
          "je fouille ma mémoire : où ai-je entendu ce tintement ?", je cherche quel bateau du port a une cloche,
          "coque de fer, houle, cloche : j'en déduis l'endroit", je me creuse la tête pour situer ce son,
          je repasse la bande pour deviner d'où elle téléphonait,
          I try to identify the place from the background sounds, "which vessel in the harbour has a bell like that?",
          I rack my brains over that ringing, pinpoint her location from the chime and the water,
          I match the sounds against what I know of the port, I replay the audio to figure out where she called from]
        on: recording
        words: [cloche, localise, réécoute, bell, locate, trace, listen]
        when: [bell, not hideout]
        test:
          feat: know
          gain: {fr: vous situez l'appel, en: you place the call}
          risk: {fr: du temps perdu, en: time lost}
        success:
          fr: >-
            Une sortie scolaire vous revient : une coque rouge, une lanterne, une cloche qu'on n'avait pas le droit de
            toucher.
          en: "A school trip comes back to you: a red hull, a lantern, a bell that you were not allowed to touch."
          reveal: hideout
        failure:
          fr: >-
            Le port compte quarante bouées à cloche. Il faudrait une meilleure oreille que la vôtre. On dit que le
            patron du Sémaphore en a une.
          en: >-
            The port has forty bell buoys. It would take a better ear than yours. They say that the landlord of the
            Semaphore has one.
          tick: tide
    exits:
      - to: squad
        label: {fr: Passer dans les bureaux de la brigade, en: Go through to the squad room}
        words: [sors, couloir, out, leave]

  - id: squad
    name: {fr: la brigade, en: the squad room, aliases: [bureaux, commissariat, PJ, poste, station, office, squad]}
    text:
      fr: Douze bureaux, deux lampes allumées. Le copieur clignote dans son coin. Dehors, la pluie tombe sur le port.
      en: Twelve desks, two lamps lit. The copier blinks in its corner. Outside, rain is falling on the port.
    enter:
      fr: >-
        Le commandant Vasseur, qui n'est pas de permanence, est là quand même. La lieutenante Naïma Belkacem aussi.
        Tous deux lèvent la tête un peu trop vite.
      en: >-
        Commander Vasseur, who is not on duty, is here anyway. So is Lieutenant Naïma Belkacem. Both look up a little
        too quickly.
    people: [vasseur, naima]
    things:
      - id: copier
        name:
          fr: le copieur
          en: the copier
          aliases: [imprimante, photocopieuse, bureaux, printer, photocopier, desks]
        about:
          fr: >-
            Il marche au badge et garde en mémoire tout ce qu'il imprime. Quelqu'un s'en est servi ce soir : le bac
            est resté ouvert.
          en: >-
            It works by badge and remembers all that it prints. Somebody has used it this evening: the tray has been
            left open.
          mark: seen_copier
      - id: window
        name: {fr: la fenêtre, en: the window, aliases: [pluie, dehors, parking, rain, outside, car park]}
        hidden: true
        about:
          fr: Le port, orange sous la pluie. Sur le parking, votre diesel de service et la vieille DS du commandant.
          en: The port, orange in the rain. In the car park stand your pool diesel and the commander's old DS.
    deeds:
      - id: reprint
        label: {fr: Fouiller la mémoire du copieur, en: Dig into the copier's memory}
        says: [je consulte l'historique des impressions, je relance le dernier document de l'imprimante,
          je cherche quel badge a servi ce soir, je bidouille la photocopieuse pour récupérer ses fichiers,
          j'extrais le journal de la machine, je vérifie si les aveux ont été imprimés ici, I pull up the print log,
          reprint the last job, I check whose badge used the machine tonight,
          I hack the photocopier to recover its files, I fiddle with the menus to get tonight's documents,
          I search the printer's history for the confession]
        on: copier
        words: [mémoire, historique, réimprime, journal, memory, history, reprint, log]
        when: [seen_copier or naima_clean, jargon or naima_clean]
        test:
          feat: tinker
          helps:
            - when: naima_clean
              why: {fr: Naïma a le code, en: Naïma has the code}
          gain: {fr: vous voyez ce qui a été imprimé ce soir, en: you see what was printed this evening}
          risk: {fr: du temps perdu, en: time lost}
        success:
          fr: >-
            La machine recrache une page. Ce sont les aveux d'Yvon, mot pour mot, imprimés à 21 h 52. Vous lisez le
            numéro de badge, puis vous le relisez.
          en: >-
            The machine puts out one page. It is Yvon's confession, word for word, printed at 21.52. You read the
            badge number, and then you read it again.
          give: printout
          reveal: mole
          close: the_leak
        failure:
          fr: >-
            Bourrage papier. Vous n'arrachez qu'un lambeau : « …à deux reprises en direction de la susn… », 21 h 52.
            Le numéro de badge est resté dans les rouleaux. Mais cela a été écrit ici.
          en: >-
            Paper jam. You tear out one strip: “…on two occasions in the direction of the afo…”, 21.52. The badge
            number stays in the rollers. But it was written here.
          tick: tide
    exits:
      - to: quay
        label: {fr: Aller quai de Guinée, en: Drive to Guinea Quay}
      - to: bar
        label: {fr: "Aller au Sémaphore, le bar du port", en: "Drive to the Semaphore, the harbour bar"}
      - to: lightship
        label: {fr: Aller au bateau-feu, en: Drive to the lightship}
        when: hideout
      - to: interview
        label: {fr: Retourner voir Yvon, en: Go back to Yvon}
        when: not coerced

  - id: quay
    name:
      fr: le quai de Guinée
      en: Guinea Quay
      gender: m
      aliases: [quai, port, bassin, scène de crime, quay, docks, crime scene]
    text:
      fr: >-
        Des grues, des flaques, pas un témoin. Une petite voiture des douanes attend sous un lampadaire, portière
        ouverte, pare-brise étoilé. Une bâche est étalée au bord de l'eau.
      en: >-
        Cranes, puddles, and not one witness. A small customs car stands under a lamp with its door open and its
        windscreen starred. A tarpaulin is spread at the water's edge.
    enter:
      fr: >-
        Cinquante mètres plus loin, une camionnette a les vitres embuées. Quelqu'un y fait le guet. Si vous repartez
        sans vous en occuper, il vous suivra.
      en: >-
        Fifty yards on stands a van with misted windows. Somebody in it is keeping watch. Leave without dealing with
        him, and he will follow you.
      mark: tailed
      tick: tide
    people: jordy
    things:
      - id: car
        name:
          fr: la voiture des douanes
          en: the customs car
          aliases: [voiture, pare-brise, portière, sang, car, windscreen, blood]
        about:
          fr: >-
            Deux impacts, comme dans les aveux. Mais le sang ne va pas vers le bassin : il s'éloigne entre les
            conteneurs, goutte à goutte, et la pluie est en train de l'effacer.
          en: >-
            Two holes, as in the confession. But the blood does not lead to the dock. It goes off between the
            containers, drop by drop, and the rain is rubbing it out.
      - id: tarpaulin
        name: {fr: la bâche, en: the tarpaulin, aliases: [chaînes, eau, grues, tarp, chains, water, cranes]}
        about:
          fr: >-
            Neuve, bien à plat, avec deux chaînes et un parpaing. Tout était prêt, jusqu'au coupable. Personne n'a
            pensé à le décommander.
          en: >-
            Brand new and laid out flat, with two chains and a breeze block. Everything was ready, down to the
            culprit. Nobody thought to cancel him.
      - id: parked_van
        name: {fr: la camionnette, en: the van, aliases: [fourgon, utilitaire, vitres]}
        when: [not gone jordy, not dead jordy]
        hidden: true
        about:
          fr: "Plaques boueuses, moteur tiède. Le rétroviseur droit est cassé : de ce côté, il ne voit rien venir."
          en: >-
            Muddy plates and a warm engine. The right-hand mirror is broken, so he can see nothing coming on that
            side.
    deeds:
      - id: follow_blood
        label: {fr: Suivre les traces de sang, en: Follow the blood}
        says: [je remonte la piste entre les conteneurs, je piste les gouttes avant que la pluie les efface,
          je cherche par où la blessée s'est enfuie, "torche en main, je longe les taches rouges",
          je vais voir où mène tout ce sang, je me lance sur les traces d'Inès,
          I track the drops between the containers, see where the red trail leads,
          I trace her escape route before the rain washes it away, I go after the bloodstains with my torch,
          "she's bleeding, so I chase the spatter", I pick up the wounded woman's tracks]
        on: car
        words: [traces, sang, piste, suis, blood, trail, track, follow]
        when: not hideout
        test:
          feat: search
          difficulty: -1
          gain: {fr: vous trouvez vite où elle est allée, en: you soon find where she went}
          risk: {fr: il y faut une heure, en: it takes an hour}
        success:
          fr: >-
            Une goutte, une main sur un conteneur, une goutte. La piste passe derrière un bar et s'arrête face à une
            coque rouge, de l'autre côté de l'écluse.
          en: >-
            A drop, a handprint on a container, a drop. The trail passes behind a bar and stops opposite a red hull,
            across the lock.
          reveal: hideout
        failure:
          fr: >-
            La pluie gagne. Vous faites tous les pontons, un par un, avant de voir une lueur derrière le hublot d'une
            coque rouge.
          en: The rain wins. You try every pontoon in turn before you see a gleam behind a porthole in a red hull.
          reveal: hideout
          tick: tide
      - id: jump_lookout
        label: {fr: Surprendre le guetteur par-derrière, en: Take the lookout from behind}
        says: [je contourne la camionnette pour le cueillir, je m'approche dans son angle mort et je le menotte,
          je me glisse du côté du rétroviseur cassé, je lui tombe dessus sans qu'il me voie venir,
          j'ouvre sa portière par surprise et je le maîtrise, "j'interpelle le jeune à revers, en silence",
          I creep up on the van's blind side, I sneak round and cuff him to the wheel, get the drop on the kid,
          "I keep low, then yank the driver out", I ambush the watcher before he can draw,
          I circle behind the containers and arrest him quietly]
        on: jordy
        words: [surprends, arrête, menotte, camionnette, contourne, surprise, arrest, cuff, van, behind]
        when: not gone jordy
        test:
          feat: sneak
          difficulty: -1
          helps:
            - when: with naima
              why: {fr: Naïma fait diversion, en: Naïma draws his eye}
          gain: {fr: vous le cueillez sans un coup de feu, en: you take him without a shot}
          risk: {fr: il dégaine, en: he draws}
        success:
          fr: >-
            Il est menotté à son volant avant d'avoir posé sa canette, et parle du hangar 17 avant qu'on le lui
            demande. Son téléphone contient un seul message. Vous connaissez ce numéro par cœur.
          en: >-
            He is cuffed to his wheel before he can put down his can, and mentions shed 17 before he is asked. His
            phone holds one message. You know that number by heart.
          reveal: [hangar, mole]
          give: burner
          close: the_leak
          unmark: tailed
          leave: jordy
        failure: {fight: quay_fight}
    exits:
      - to: bar
        label: {fr: "Aller au Sémaphore, le bar du port", en: "Go to the Semaphore, the harbour bar"}
      - to: lightship
        label: {fr: Aller au bateau-feu, en: Go to the lightship}
        when: hideout

  - id: bar
    name:
      fr: le Sémaphore
      en: the Semaphore
      gender: m
      aliases: [bar, café, bistrot, troquet, auberge, taverne, pub, inn, tavern]
    text:
      fr: >-
        Le dernier bar ouvert du port : six tables, un poêle, un tableau de clés derrière le zinc. Une partie de
        dominos attend, interrompue. Il fait très sombre ; personne n'a pensé à allumer.
      en: >-
        The last bar open on the docks: six tables, a stove, a board of keys behind the counter. A game of dominoes
        lies unfinished. It is very dark, as nobody has thought to put the lights on.
    enter:
      fr: >-
        Un grand vieillard en caban essuie des verres, le visage tourné vers le mur. Il a sorti une tasse avant que
        vous ne coupiez le contact.
      en: >-
        A tall old man in a pea jacket is drying glasses with his face to the wall. He had a cup out before you
        switched off the engine.
    people: lazare
    things:
      - id: keys
        name: {fr: le tableau de clés, en: the board of keys, aliases: [clés, tableau, zinc, keys, board, counter]}
        about:
          fr: >-
            Les habitués y laissent leurs doubles. Un crochet est vide. Dessous, sur le zinc, une tache rouge que le
            torchon a manquée.
          en: >-
            The regulars leave their spares here. One hook is empty. On the counter below it is a red smear that the
            cloth has missed.
          mark: missing_key
      - id: dominoes
        name: {fr: les dominos, en: the dominoes, gender: m, aliases: [partie, tables, poêle, game, stove]}
        hidden: true
        about:
          fr: La partie date de mardi, près du poêle. Yvon menait. Personne n'a le droit d'y toucher.
          en: The game by the stove dates from Tuesday. Yvon was winning. Nobody is allowed to touch it.
    deeds:
      - id: play_call
        label: {fr: Faire écouter l'appel à Lazare, en: Play Lazare the call}
        says: [je lui passe l'enregistrement, "écoutez ça, vous reconnaissez cette cloche ?",
          "je pose mon téléphone sur le zinc, haut-parleur allumé", "vous qui avez de l'oreille, d'où vient ce son ?",
          je soumets le message d'Inès à l'aveugle, "tendez l'oreille, j'ai onze secondes de bande",
          I put the recording on speaker for him, listen to this and tell me where it was made,
          "do you know this bell, Lazare?", I let the blind man hear her message,
          I hold my phone to his ear and press play, "have a listen, what's that clanging behind her?"]
        on: lazare
        hidden: true
        words: [écouter, enregistrement, appel, cloche, recording, call, bell, play, listen]
        when: not hideout
        success:
          fr: >-
            Deux secondes lui suffisent. « Fa dièse, fêlée. C'est la cloche du bateau-feu. Et si elle vous a
            téléphoné, c'est que je peux vous le dire. »
          en: >-
            Two seconds are enough. “F sharp, cracked. That's the lightship's bell. And if she rang you, I suppose I
            may say so.”
          reveal: hideout
      - id: coffee
        label: {fr: Boire un café, en: Drink a coffee}
        says: [je vide la tasse qu'il m'a servie, "un petit noir, s'il vous plaît",
          je m'accoude au zinc et je commande un calva, je m'envoie un jus pour tenir le coup,
          je sirote quelque chose de chaud près du poêle, "servez-moi un verre, patron", I take the cup and sip it,
          "an espresso, please, and make it strong", I knock back the brew, I order something hot and take five,
          "I could murder a cuppa, Lazare", I warm up with a drink at the counter]
        hidden: true
        words: [bois, café, verre, calva, commande, drink, coffee, order]
        success:
          fr: >-
            Il est noir, brûlant, et un tiers n'est pas du café. Il y a une trousse de secours sous le zinc, si vous
            en avez l'usage.
          en: >-
            It is black and scalding, and a third of it is not coffee. There is a first-aid box under the counter,
            should you need it.
          rest: care
    exits:
      - to: lightship
        label: {fr: Aller au bateau-feu, en: Go to the lightship}
        when: [hideout, not ask_card]
      - to: yard
        label: {fr: Aller au hangar 17, en: Go to shed 17}
        when: hangar
      - to: quay
        label: {fr: Aller quai de Guinée, en: Go to Guinea Quay}
        when: not lightship
      - to: squad
        label: {fr: Rentrer à la brigade, en: Go back to the station}
        then: {tick: tide}
      - to: courthouse
        label: {fr: "Aller au palais de justice, et en finir", en: "Go to the courthouse, and end it"}
        when: lightship or yard or tide
        barred:
          fr: Réveiller la procureure, avec quoi ? Il vous faut d'abord Inès, ou ceux qui la cherchent.
          en: Wake the prosecutor, with what? First you need Inès, or the people who are after her.

  - id: lightship
    name:
      fr: le bateau-feu
      en: the lightship
      gender: m
      aliases: [bateau, navire, coque rouge, musée, boat, ship, red hull]
    text:
      fr: >-
        Un vieux navire-phare à coque rouge, devenu musée. La cloche tinte à chaque houle. Dans la timonerie, les
        cuivres luisent autour d'un gros levier ; un canot se balance à la poupe.
      en: >-
        An old red-hulled lightship, now a museum. The bell rings with every swell. In the wheelhouse, brass gleams
        round a big lever. A dinghy rocks at the stern.
    enter:
      - when: not dead ines
        fr: >-
          « Plus un pas. » Assise sous la barre, une femme vous vise avec un pistolet lance-fusées. Pour une morte,
          elle a la main sûre.
        en: >-
          “Not another step.” A woman is sitting under the wheel, aiming a flare pistol at you. She has a steady hand,
          for a corpse.
        close: find_ines
        tick: tide
      - when: dead ines
        fr: >-
          La porte a été enfoncée. Il reste une couverture, du sang, et une chaussette roulée qu'ils n'ont pas pensé à
          dérouler.
        en: >-
          The door has been kicked in. There is a blanket, some blood, and a rolled sock that they did not think to
          unroll.
        give: card
    people: ines
    things:
      - id: lever
        name:
          fr: le levier
          en: the lever
          aliases: [corne, corne de brume, cuivres, timonerie, cloche, foghorn, horn, brass, wheelhouse, bell]
        about:
          fr: >-
            « Corne de brume. Portée : huit milles. Ne pas toucher. » Le manomètre est dans le vert. De quoi réveiller
            toute la ville.
          en: "“Foghorn. Range: eight miles. Do not touch.” The gauge is in the green. It would wake the whole town."
      - id: dinghy
        name: {fr: le canot, en: the dinghy, aliases: [barque, poupe, annexe, stern, rowing boat]}
        about:
          fr: Deux avirons et un fond d'eau. Du quai, on ne le voit pas.
          en: Two oars and some bilge water. It cannot be seen from the quay.
    deeds:
      - id: row_away
        label: {fr: Faire filer Inès par le canot, en: Get Inès away in the dinghy}
        says: [j'embarque Inès dans la barque et je rame, "on se tire par l'arrière, à l'aviron",
          je l'aide à descendre dans l'annexe sans bruit, nous fuyons par l'eau avant qu'ils montent,
          "vite, au canot, ils ne nous verront pas", j'évacue la douanière discrètement par la poupe,
          we slip off the stern and row for it, I lower her into the little boat,
          grab the oars and escape across the dock, "quick, Inès, into the dinghy, keep your head down",
          I smuggle her off by water before they board, we scarper in the rowing boat]
        on: [dinghy, ines]
        words: [canot, rame, fuis, file, dinghy, row, escape, flee]
        when: siege
        test:
          feat: sneak
          difficulty: -1
          helps:
            - when: tend
              why: {fr: son bras est pansé, en: her arm is dressed}
          gain: {fr: vous leur échappez, en: you give them the slip}
          risk: {fr: "ils vous repèrent, et tirent", en: "they spot you, and shoot"}
        success:
          fr: >-
            Vous ramez entre deux coups de cloche. Derrière vous, des torches fouillent un bateau vide. Inès connaît
            une cave où personne ne la cherchera ; vous l'y laissez, à deux pas du Sémaphore.
          en: >-
            You row between strokes of the bell. Behind you, torches search an empty ship. Inès knows a cellar where
            nobody will look, and you leave her there, a step from the Semaphore.
          unmark: siege
          leave: ines
          go: bar
        failure: {fight: ship_fight}
      - id: hold_deck
        label: {fr: "Les attendre sur le pont, arme au poing", en: "Meet them on deck, weapon drawn"}
        says: [je sors mon pistolet et je défends la passerelle, j'ouvre le feu sur les deux hommes,
          je me poste derrière le treuil pour les accueillir, "restez couchée, je vais me les faire",
          je tends une embuscade aux tueurs quand ils montent, je fais face et je me bats,
          I step outside and shoot at the two men, I cover the gangway with my pistol, "stay down, I'll take them on",
          I stand my ground and fight the killers, I ambush them as they come aboard,
          "let them come, I'll give them hell"]
        verb: attack
        words: [tire, hommes, tueurs, pont, shoot, men, killers, deck]
        when: siege
        success: {fight: ship_fight}
      - id: foghorn
        label: {fr: Actionner la corne de brume, en: Sound the foghorn}
        says: [je tire le gros levier, je fais hurler la sirène du bateau, je réveille toute la ville à coups de corne,
          j'abaisse la manette pour alerter le port, je klaxonne un bon coup pour les faire déguerpir,
          "je déclenche le signal de brume, comme disait Lazare", I yank the big lever,
          blast the horn to scare them off, I wake the whole harbour with the ship's siren,
          I throw the handle marked do not touch, let's make one hell of a racket with that horn,
          I set off the fog signal to draw witnesses]
        on: lever
        hidden: true
        words: [corne, brume, levier, sirène, actionne, foghorn, horn, lever, pull, sound]
        when: siege
        success:
          fr: >-
            Le son vous traverse comme un train. Cent fenêtres s'allument, la vedette des pilotes braque son
            projecteur. Les deux hommes remontent en voiture, et Inès part avec les pilotes, sous une couverture.
          en: >-
            The sound goes through you like a train. A hundred windows light up, and the pilot launch swings its
            searchlight round. The two men get back in their car. Inès leaves with the pilots, under a blanket.
          unmark: siege
          leave: ines
    exits:
      - to: yard
        label: {fr: Aller au hangar 17, en: Go to shed 17}
        when: [not siege, hangar]
      - to: courthouse
        label: {fr: "Aller au palais de justice, et en finir", en: "Go to the courthouse, and end it"}
        words: [procureure, prosecutor]
        when: not siege
        barred: {fr: Les deux hommes sont au pied de la passerelle., en: The two men are at the foot of the gangway.}
      - to: bar
        label: {fr: Passer au Sémaphore, en: Call in at the Semaphore}
        when: not siege

  - id: yard
    name:
      fr: la cour du hangar 17
      en: the yard of shed 17
      aliases: [hangar, hangar 17, entrepôt, cour, shed, shed 17, warehouse, yard]
    text:
      - fr: >-
          Un cube de tôle blanche, « Sorel Primeurs ». Une échelle monte au toit, le long de tuyaux couverts de givre.
          Derrière s'étend le quai d'embarquement.
        en: >-
          A cube of white sheet metal, “Sorel Fresh Produce”. A ladder runs up to the roof beside pipes furred with
          frost. Behind it lies the loading berth.
      - when: [not saved, not tide, not emptied]
        fr: Le Santa Marta chauffe ses machines. Il y a de la lumière sous la porte du hangar.
        en: The Santa Marta is warming her engines. There is light under the door of the shed.
      - when: [not saved, tide or emptied]
        fr: La porte bat. Il n'y a plus personne, seulement une basket, taille quarante et un.
        en: The door is swinging. There is nobody left, only one trainer, size seven.
    enter:
      when: not coerced
      fr: >-
        Un scooter est couché dans la benne. Sur le casque, au feutre : « Killian Lemarchand ». Voilà donc ce qu'Yvon
        achète avec ses aveux.
      en: >-
        A scooter lies in the skip. On the helmet, in felt pen, is “Killian Lemarchand”. So that is what Yvon's
        confession is buying.
      reveal: coerced
      close: why_confess
      open: save_boy
    people: killian
    things:
      - id: pipes
        name:
          fr: les tuyaux
          en: the pipes
          gender: m
          aliases: [échelle, toit, givre, boîtier, ladder, roof, frost, box]
        when: not saved
        about:
          fr: >-
            « Ammoniac. En cas d'alarme, évacuer immédiatement. » Le boîtier rouge est à portée de main. L'échelle
            mène à une lucarne, juste au-dessus des chambres froides.
          en: >-
            “Ammonia. If the alarm sounds, leave at once.” The red box is within reach. The ladder leads to a
            skylight, right above the cold rooms.
    deeds:
      - id: roof
        label: {fr: Sortir le garçon par le toit, en: Get the boy out through the roof}
        says: [je grimpe à l'échelle jusqu'à la lucarne, je passe par en haut pour récupérer Killian,
          je hisse le gamin avec une sangle, j'escalade le hangar le long des tuyaux,
          je me tape la grimpette et j'exfiltre le môme, je m'introduis par la toiture pour libérer l'otage,
          I climb the ladder to the skylight, I go in from above and rescue Killian,
          haul the kid up through the skylight, I shin up the side of the shed,
          I cross the rooftop to reach the hostage unseen, I lower a strap from the top and pull him out]
        words: [toit, échelle, lucarne, grimpe, roof, ladder, skylight, climb]
        when: [not saved, not tide, not emptied, not store]
        test:
          feat: climb
          helps:
            - when: with naima
              why: {fr: Naïma fait le guet, en: Naïma keeps watch}
          gain: {fr: vous le tirez de là sans qu'ils le sachent, en: you get him out without their knowing}
          risk: {fr: vous tombez au milieu d'eux, en: you fall in among them}
        success:
          fr: >-
            Il est juste sous la lucarne, entre deux palettes. Une sangle, un doigt sur les lèvres, et cinquante kilos
            d'adolescent gelé remontent dans la nuit. En bas, quelqu'un pèle une clémentine.
          en: >-
            He is right under the skylight, between two pallets. A cargo strap, a finger to your lips, and eight stone
            of frozen teenager rises into the night. Below, somebody is peeling a clementine.
          mark: saved
          close: save_boy
        failure:
          fr: La lucarne cède. Des cartons de bananes amortissent l'essentiel.
          en: The skylight gives way. Boxes of bananas break most of the fall.
          hurt: 1
          go: store
      - id: alarm
        label: {fr: Déclencher l'alarme à l'ammoniac, en: Set off the ammonia alarm}
        says: [j'appuie sur le boîtier rouge, je simule une fuite de gaz pour les faire sortir,
          je brise la vitre du déclencheur, je fais sonner la sirène d'évacuation,
          un coup d'alarme et ils vont tous détaler, "je provoque une fausse alerte, comme Inès l'a suggéré",
          I hit the red box, fake a gas leak to flush them out, I trigger the evacuation siren,
          I smash the emergency button by the pipes, I pull the alarm and watch them leg it,
          I trip the leak warning to empty the building]
        on: pipes
        hidden: true
        words: [alarme, ammoniac, boîtier, déclenche, alarm, ammonia, red box]
        when: [not saved, not tide, not emptied]
        success:
          fr: >-
            La sirène hurle. Ils sortent en courant, la manche sur le nez, et ne s'arrêtent qu'au cargo. Aucun n'a
            pensé au garçon. Vous, si.
          en: >-
            The siren howls. They come out running with their sleeves over their noses, and do not stop until the
            freighter. None of them has thought of the boy. You have.
          mark: saved
          close: save_boy
          leave: sorel
      - id: call_raid
        label:
          fr: Laisser Naïma appeler le RAID, et attendre deux heures
          en: Have Naïma call in the tactical unit, and wait two hours
        says: ["Naïma, appelez les renforts, on attend", je demande une équipe d'intervention,
          on fait venir la cavalerie de Rouen, je lui dis de prévenir le RAID sans passer par Vasseur,
          "pas question d'entrer seules, il nous faut du monde",
          je réclame une unité d'élite et je planque en attendant, "Naïma, get us some backup",
          I request an armed response team, call in the cavalry and sit tight,
          I have her phone Rouen for reinforcements, we stake the place out until SWAT arrives,
          "we're not going in alone, ring the specialists"]
        words: [RAID, renforts, assaut, appelle, backup, tactical, call]
        when: [with naima, mole, not saved, not tide, not emptied]
        success:
          fr: Elle appelle Rouen, sans passer par la brigade. Vous attendez sous la pluie, les yeux sur la porte.
          en: She rings Rouen, bypassing the squad. You wait in the rain with your eyes on the door.
          tick: [tide, tide]
      - id: give_signal
        label: {fr: Donner le signal de l'assaut, en: Give the word to go in}
        says: ["top assaut, allez-y !", j'ordonne au RAID d'investir le hangar, je donne le feu vert à la colonne,
          "à toutes les unités, on tape maintenant", je lance l'intervention par radio,
          je fais signe aux hommes d'enfoncer la porte, "go, go, go!", I order the team to storm the shed,
          "all units, breach now", I give the tactical squad the green light, launch the assault on my mark,
          I nod to their leader and send them in]
        words: [signal, assaut, top, word, assault]
        when: [call_raid, not saved, not tide, not emptied]
        success:
          fr: >-
            Cela dure neuf secondes. Sorel sort menotté, en demandant qu'on referme bien, à cause des fruits. Le
            garçon sort derrière.
          en: >-
            It takes nine seconds. Sorel comes out in handcuffs, asking them to shut the door properly on account of
            the fruit. The boy comes out after him.
          mark: saved
          close: save_boy
          leave: sorel
    exits:
      - to: store
        label: {fr: Entrer par la grande porte, en: Walk in by the front door}
        words: [entre, porte, frappe, enter, door, inside, knock]
        when: [not saved, not tide, not emptied]
      - to: bar
        label: {fr: Passer au Sémaphore, en: Call in at the Semaphore}
        when: not ask_card
        then: {tick: tide}
      - to: courthouse
        label: {fr: "Aller au palais de justice, et en finir", en: "Go to the courthouse, and end it"}

  - id: store
    name: {fr: la chambre froide, en: the cold room, aliases: [frigo, intérieur, cold store, fridge]}
    restless:
      fr: Il fait deux degrés, et on vous regarde.
      en: It is two degrees in here, and you are being watched.
    text:
      fr: Deux degrés. Des murailles de bananes vertes montent jusqu'aux néons.
      en: Two degrees. Walls of green bananas rise to the strip lights.
    enter:
      fr: >-
        Un garçon grelotte sur une palette, les poignets liés. Un garde du corps se tient derrière lui. Sorel, assis
        sur un carton, vous fait signe d'approcher.
      en: >-
        A boy is shivering on a pallet with his wrists tied. A bodyguard stands behind him. Sorel, seated on a box,
        waves you closer.
    people: sorel
    things:
      - id: room
        name:
          fr: les lieux
          en: the lie of the land
          gender: m
          aliases: [bananes, palette, garde, garçon, cartons, bananas, pallet, bodyguard, boy, boxes]
        about:
          fr: >-
            Deux armes contre vous, dix mètres, un chariot élévateur pour seul abri. Une palette pend à un palan
            au-dessus de Sorel. Si l'on tire ici, quelqu'un mourra.
          en: >-
            Two guns against you, ten yards, and a forklift for your only cover. A pallet hangs from a hoist above
            Sorel. If there is shooting in here, somebody will die.
    deeds:
      - id: draw_on_sorel
        label: {fr: Dégainer, en: Draw your weapon}
        says: [je sors mon arme et je braque Sorel, "police, les mains en l'air, vous êtes en état d'arrestation !",
          j'ouvre le feu sur le garde du corps, je flingue ce salaud, je plonge derrière le chariot élévateur en tirant,
          je mets le trafiquant en joue, I pull my gun on Sorel, shoot the bodyguard first,
          "armed police, get on the ground!", I whip out my pistol and start blasting,
          I take aim at the trafficker and fire, "no deal, I attack them both"]
        verb: attack
        on: sorel
        words: [dégaine, tire, arrête, arrestation, draw, shoot, arrest]
        when: not tide
        success: {fight: store_fight}
    exits:
      - to: yard
        label: {fr: Ressortir à reculons, en: Back out of the door}
        words: [sors, recule, out, leave]

  - id: courthouse
    name:
      fr: le palais de justice
      en: the courthouse
      gender: m
      aliases: [palais, tribunal, procureure, parquet, court, prosecutor]
    restless: {fr: La procureure vous attend., en: The prosecutor is waiting.}
    text:
      fr: Le ciel pâlit sur les marches. Au premier étage, la fenêtre de la procureure est allumée.
      en: The sky is paling over the steps. On the first floor the prosecutor's window is lit.
    enter:
      - when: not gone vasseur
        fr: Une DS grise vient de se garer devant.
        en: A grey DS has just pulled up outside.
      - when: [not mole, not gone vasseur]
        fr: >-
          Vasseur vous attend sur la troisième marche, deux cafés à la main. « Tu as une mine affreuse. Donne-moi ce
          que tu as, dis-moi ce que tu sais, je monte le lui porter. Va dormir. »
        en: >-
          Vasseur is waiting on the third step with two coffees. “You look dreadful. Give me what you've got, tell me
          what you know, and I'll take it up to her. Go to bed.”
      - when: [mole, not gone vasseur]
        fr: >-
          Vasseur vous attend sur la troisième marche. Il voit votre visage, et pose ses deux cafés. « Ah. » Un temps.
          « La maison de soins d'Hélène, c'est quatre mille par mois. Au début, ce n'étaient que des horaires. Il y a
          deux cent mille euros dans la DS. Tu n'as qu'à ne pas monter. »
        en: >-
          Vasseur is waiting on the third step. He sees your face, and puts down his two coffees. “Ah.” A pause.
          “Hélène's nursing home is four thousand a month. At first it was only timetables. There's two hundred
          thousand euros in the DS. All you have to do is not go up.”
    people: vasseur
    things:
      - id: ds
        name: {fr: la DS, en: the DS, gender: f, aliases: [voiture, Citroën, car]}
        when: not gone vasseur
        about:
          fr: >-
            Elle achève de se coucher sur sa suspension, avec un soupir. Sur la banquette arrière, un carton « Sorel
            Primeurs » qui ne sent pas le fruit.
          en: >-
            It is just settling on its suspension, with a sigh. On the back seat is a box marked “Sorel Fresh Produce”
            that does not smell of fruit.
          reveal: mole
          close: the_leak
    deeds:
      - id: arrest
        label: {fr: "Arrêter Vasseur, preuve en main", en: "Arrest Vasseur, with the proof in your hand"}
        says: [je passe les menottes au commandant, "vous êtes en état d'arrestation, voici la preuve",
          je lui montre le tirage et je lui lis ses droits, "votre numéro est dans ce téléphone, tendez les poignets",
          "je coffre mon chef, pièce à l'appui", je place Vasseur en garde à vue, I slap the cuffs on him,
          "you're under arrest, Commander, it's your badge on this printout",
          I hold up the burner and read him his rights, "you're nicked, boss, I have the evidence",
          I take Vasseur into custody for corruption, "turn around, hands behind your back"]
        on: vasseur
        words: [arrête, menottes, preuve, arrest, cuff, proof]
        when: [printout or burner, not arrested]
        success:
          fr: >-
            Il examine la pièce en professionnel. « C'est propre. » Vous lui récitez ses droits ; il vous reprend sur
            un mot, puis tend les poignets.
          en: >-
            He looks the exhibit over like a professional. “That's tidy work.” You caution him. He corrects one word,
            then holds out his wrists.
          mark: arrested
      - id: talk_down
        label: {fr: Convaincre Vasseur de se livrer, en: Persuade Vasseur to give himself up}
        says: ["rendez-vous, patron, il est encore temps", montez avec moi et dites-lui tout,
          "pensez à Yvon, ne le laissez pas payer pour vous", "allez, c'est fini, finissez en vrai flic",
          je le raisonne pour qu'il se dénonce, j'en appelle à sa conscience pour qu'il avoue lui-même,
          "turn yourself in, it's the only decent way out", come upstairs with me and confess,
          "what would Hélène want you to do?", "it's over, boss, do the right thing",
          I urge him to surrender of his own accord, I appeal to the honest cop he used to be]
        on: vasseur
        words: [livrer, rendre, avoue, arrête, surrender, confess, arrest]
        when: [mole, not printout, not burner, not arrested]
        test:
          feat: persuade
          difficulty: -1
          helps:
            - when: saved
              why: {fr: le garçon l'a vu, en: the boy has seen him}
          gain: {fr: il monte avec vous, en: he goes up with you}
          risk: {fr: "il s'en va, libre", en: he walks away free}
        success:
          fr: >-
            Vous lui parlez d'Yvon et de sa brosse à dents. Il regarde longtemps sa boîte de cachous, puis vous la
            donne, avec son arme. « Cette fois, je les dicterai moi-même. »
          en: >-
            You tell him about Yvon and the toothbrush. He looks at his tin of liquorice for a long time, then gives
            it to you, along with his gun. “This time I'll dictate it myself.”
          mark: arrested
        failure:
          fr: « Tu n'as rien. Je t'ai pourtant appris. » La DS se soulève et tourne au coin de la rue.
          en: “You have nothing. I taught you better than that.” The DS rises on its wheels and turns the corner.
          leave: vasseur
      - id: accuse
        label: {fr: "Accuser Vasseur, au flair", en: Accuse Vasseur on a hunch}
        says: ["c'est vous, la taupe", "comment saviez-vous que je viendrais ici ?",
          "depuis quand Sorel vous paie-t-il ?", "les cachous vous ont trahi, espèce de ripou",
          je lui dis en face que je le soupçonne, "je le traite de traître, sans la moindre preuve",
          "you're the leak, aren't you?", "who told you I'd be at the courthouse?", you sold Inès out to Sorel,
          "I reckon you're bent, boss", I follow my gut and call him a traitor,
          I tell him I suspect he wrote the confession]
        on: vasseur
        hidden: true
        words: [accuse, arrête, taupe, traître, cachou, arrest, mole, traitor, liquorice]
        when: not mole
        success:
          fr: >-
            Vous lui demandez comment il savait que vous viendriez ici. Il cherche une réponse, et renonce. « La
            maison de soins d'Hélène, c'est quatre mille par mois. Il y a deux cent mille euros dans la DS. Tu n'as
            qu'à ne pas monter. »
          en: >-
            You ask how he knew that you would come here. He looks for an answer, and gives up. “Hélène's nursing home
            is four thousand a month. There's two hundred thousand euros in the DS. All you have to do is not go up.”
          reveal: mole
          close: the_leak
      - id: hand_over
        label: {fr: Tout confier à Vasseur, en: Leave it all to Vasseur}
        says: ["tenez, patron, portez-lui ça de ma part", je lui remets la carte mémoire,
          je lui raconte tout et je rentre me coucher, "à vous de jouer, moi je suis crevée",
          je fais confiance au commandant pour la suite, je lui laisse le dossier et mes preuves,
          I give him the card and go home, "here's everything I have, you take it up",
          I trust my chief to finish the job, "all yours, boss, I'm off to bed",
          I brief Vasseur and let him handle the prosecutor, I pass the evidence to the commander]
        verb: give
        on: vasseur
        words: [confie, donne, dormir, trust, hand, give]
        when: [not mole, not gone vasseur]
        success:
          fr: Il vous serre l'épaule. « Tu as bien travaillé. » Le café est sucré comme vous l'aimez.
          en: He squeezes your shoulder. “You've done well.” The coffee is sugared just as you like it.
          take: card
          go: closed
      - id: take_money
        label: {fr: Prendre l'argent, en: Take the money}
        says: [j'accepte les deux cent mille euros, "marché conclu, je ne monterai pas",
          je récupère le carton de billets dans la DS, j'empoche le fric et je la boucle, je me laisse acheter,
          "d'accord, patron, mon silence est à vendre", I accept the bribe, "deal, open the car and give me the cash",
          I pocket the two hundred grand, I lift the box of banknotes off the back seat,
          "fine, pay me and I'll forget everything", I sell my silence and walk away rich]
        on: vasseur
        words: [argent, accepte, euros, money, accept, bribe]
        when: [mole, not arrested, not gone vasseur]
        success: {go: envelope}
      - id: go_up
        label: {fr: Monter chez la procureure, en: Go up to the prosecutor}
        says: [je gravis les marches et j'entre au palais, je vais frapper au bureau du premier étage,
          je porte moi-même les preuves à la magistrate, je plante Vasseur là et je file au parquet,
          je vais tout déballer à la proc, "je lui remets la carte en main propre, là-haut",
          I walk past him and into the building, head upstairs to the lit office,
          I deliver the evidence to the prosecutor myself, I climb the steps to make my report,
          time to go and tell the magistrate everything, I brush Vasseur off and knock on her door]
        verb: go
        words: [monte, entre, étage, procureure, up, upstairs, inside, enter, prosecutor]
        success:
          - {when: card or store_fight or give_signal, go: daybreak}
          - {when: saved or arrested, go: bargain}
          - go: closed

  - id: daybreak
    name: {fr: le jour, en: daybreak}
    ending: true
    experience: 5
    text:
      - fr: >-
          La procureure vous écoute sans ôter son manteau, puis décroche deux téléphones. À midi, il y a quatorze
          interpellations et des scellés sur tout ce qui porte le nom de Sorel.
        en: >-
          The prosecutor hears you out with her coat still on, then picks up two telephones. By noon there are
          fourteen arrests, and seals on everything that bears Sorel's name.
      - when: [not dead sorel, not give_signal, not store_fight]
        fr: Lui-même tiendra cinq semaines, jusqu'à un contrôle de douane.
        en: The man himself lasts five weeks, until a customs check.
      - when: saved
        fr: >-
          Yvon sort à neuf heures, sa brosse à dents dans la poche. Son fils l'attend sur le trottoir. Ils ne savent
          pas quoi se dire ; Yvon lui remonte sa fermeture éclair.
        en: >-
          Yvon is let out at nine with his toothbrush in his pocket. His son is waiting on the pavement. They cannot
          think what to say, so Yvon zips up the boy's jacket.
      - when: not saved
        fr: >-
          Le Santa Marta est fouillé à Algésiras. Killian Lemarchand n'est pas à bord. Yvon, libre, refuse de quitter
          sa cellule : il répète qu'il a fait tout ce qu'on lui avait demandé. On vous décore en juin.
        en: >-
          The Santa Marta is searched at Algeciras. Killian Lemarchand is not aboard. Yvon, a free man, will not leave
          his cell. He keeps saying that he did everything he was told. You get a medal in June.
      - when: [lightship, not dead ines]
        fr: Inès dépose pendant six heures, le bras en écharpe, et corrige les chiffres du greffier.
        en: Inès gives evidence for six hours with her arm in a sling, and corrects the clerk's figures.
      - when: [not lightship, not dead ines]
        fr: >-
          Inès se présente d'elle-même à l'hôpital, en apprenant la nouvelle. Elle trouve que vous avez mis le temps.
        en: Inès walks into the hospital when she hears the news. She feels that you took your time.
      - when: dead ines
        fr: Une vedette des douanes portera le nom d'Inès Carvalho. Vous gardez son appel, onze secondes.
        en: A customs launch will be named after Inès Carvalho. You keep her call, all eleven seconds.
      - when: arrested
        fr: Vasseur plaide coupable. Le dimanche, c'est vous qui allez voir sa femme ; elle vous prend pour lui.
        en: Vasseur pleads guilty. On Sundays it is you who visits his wife. She takes you for him.
      - when: not arrested
        fr: >-
          Vasseur prend sa retraite avec les honneurs. Dans le carnet de Sorel, un certain « Cachou » ne sera jamais
          identifié.
        en: Vasseur retires with honours. Somebody down in Sorel's notebook as “Liquorice” is never identified.
      - when: dead naima
        fr: Personne ne touche au bureau de Naïma.
        en: Nobody touches Naïma's desk.
      - fr: >-
          Le soir, vous passez devant le Sémaphore sans vous arrêter. Votre téléphone sonne. « J'entends votre
          courroie, la police. Votre café est servi. »
        en: >-
          That evening you drive past the Semaphore without stopping. Your phone rings. “I heard that, officer. Your
          coffee is poured.”

  - id: bargain
    name: {fr: la part du feu, en: what could be saved}
    ending: true
    experience: 4
    text:
      - fr: >-
          « Et contre Sorel, qu'avez-vous ? » demande la procureure. Vous n'avez rien qui tienne. Il sera à Dubaï
          avant midi, et les bananes continueront d'arriver.
        en: >-
          “And what do you have on Sorel?” asks the prosecutor. Nothing that will stand up. He will be in Dubai by
          noon, and the bananas will keep coming.
      - when: saved
        fr: >-
          Mais à neuf heures, Yvon retire ses aveux, et un garçon en couverture l'attend dans le couloir. Chaque Noël,
          vous recevrez une boîte de dominos, sans un mot.
        en: >-
          But at nine Yvon withdraws his confession, and a boy in a blanket is waiting for him in the corridor. Every
          Christmas you will get a box of dominoes, with no card.
      - when: not saved
        fr: Yvon maintient ses aveux. Il attend toujours qu'on lui rende son fils.
        en: Yvon stands by his confession. He is still waiting to be given back his son.
      - when: [trade, not dead ines]
        fr: >-
          Inès ne vous parle plus pendant un an. Puis un message : « J'aurais fait pareil. J'ai un nouveau
          conteneur. »
        en: >-
          Inès does not speak to you for a year. Then comes a message: “I'd have done the same. I've got another
          container.”
      - when: dead ines
        fr: Le meurtre d'Inès Carvalho reste ouvert. Le dossier est sur votre bureau, et il y restera.
        en: The murder of Inès Carvalho stays open. The file is on your desk, and there it will remain.
      - when: arrested
        fr: Vasseur prend huit ans. À la descente suivante, pour la première fois, le hangar n'est pas vide.
        en: Vasseur gets eight years. On the next raid, for the first time, the shed is not empty.
      - when: not arrested
        fr: Au pot de départ de Vasseur, on vous demande de dire quelques mots.
        en: At Vasseur's leaving party, you are asked to say a few words.
      - when: dead naima
        fr: Personne ne touche au bureau de Naïma.
        en: Nobody touches Naïma's desk.

  - id: envelope
    name: {fr: le jeudi, en: Thursdays}
    ending: true
    experience: 2
    text:
      - fr: >-
          Le carton est plus léger que vous ne l'auriez cru. Là-haut, la procureure attend encore un peu, puis éteint.
        en: >-
          The box is lighter than you would have thought. Upstairs the prosecutor waits a little longer, then puts out
          her lamp.
      - when: not dead ines
        fr: Inès Carvalho vous appelle onze fois, cette semaine-là. Ensuite, elle n'appelle plus.
        en: Inès Carvalho rings you eleven times that week. After that, she does not ring.
      - when: with naima
        fr: Naïma n'a rien dit. Elle a seulement noté l'heure.
        en: Naïma has said nothing. She has only made a note of the time.
      - fr: >-
          Vasseur parti, vous héritez de son bureau et de ses jeudis. Derrière le Sémaphore, deux voitures s'arrêtent
          portière contre portière. À l'intérieur, un vieil homme reconnaît une courroie qui siffle, et range une
          tasse.
        en: >-
          When Vasseur goes, you inherit his office and his Thursdays. Behind the Semaphore two cars stop, door to
          door. Inside, an old man recognises a whistling fan belt, and puts away a cup.

  - id: closed
    name: {fr: le classement, en: case closed}
    ending: true
    experience: 1
    text:
      - when: disgrace
        fr: >-
          Il y a un corps à vos pieds, et aucune version de l'histoire où vous aviez le droit. On vous prend votre
          arme et votre carte. À l'aube, c'est vous qui êtes sous le néon, devant la table vissée au sol. Plus
          personne ne s'intéresse au quai de Guinée.
        en: >-
          There is a body at your feet, and no version of the story in which you had the right. They take your weapon
          and your badge. At dawn it is you under the strip light, at the table bolted to the floor. Nobody is
          interested in Guinea Quay any more.
      - when: [not disgrace, hand_over, not dead ines]
        fr: >-
          Vous dormez dix heures. Au réveil, la radio annonce qu'on a repêché Inès Carvalho. Deux balles. La
          procureure n'a jamais rien reçu, et le téléphone de Vasseur sonne dans le vide. Vous n'aviez parlé qu'à lui.
        en: >-
          You sleep for ten hours. When you wake, the radio says that Inès Carvalho has been pulled from the dock. Two
          bullets. The prosecutor never received a thing, and Vasseur's phone rings and rings. You had told nobody but
          him.
      - when: [not disgrace, not hand_over or dead ines]
        fr: >-
          Rien de ce que vous avez vu cette nuit n'entre au dossier. Il y reste des aveux parfaits, et la justice aime
          les aveux.
        en: >-
          Nothing that you saw tonight finds its way into the file. What is left there is a perfect confession, and
          the courts are fond of those.
      - when: [not disgrace, not saved]
        fr: Yvon prend vingt ans. À chaque parloir, il demande si l'on a des nouvelles du petit.
        en: Yvon gets twenty years. At every visit he asks whether there is any news of the boy.
      - when: [not disgrace, saved]
        fr: >-
          Yvon et son fils ont quitté Le Havre dans la nuit, sans laisser d'adresse. C'est tout ce que vous avez
          sauvé. Certains soirs, cela suffit.
        en: >-
          Yvon and his son leave Le Havre by night, with no forwarding address. They are all that you saved. Some
          evenings it is enough.
