system: duel
title: {fr: Au premier sang, en: First blood}
pitch:
  fr: À l'aube, vous devez tuer un homme. Il vient de vous inviter à souper.
  en: At dawn you are to kill a man. He has just asked you to supper.
tone: heroic
intro:
  fr: >-
    À l'aube, vous devez tuer un homme, et il vient de vous inviter à souper. Il y a trois nuits, en plein carnaval,
    on a trouvé le jeune Aubin de Sarrance au lavoir, l'épée de son vieux maître d'armes dans la poitrine. Maître
    Roque n'a ni avoué ni nié. La sœur du mort a demandé le jugement par le fer, et c'est votre bras qu'elle a loué.
    Ainsi va la loi de Valserre : si Roque perd, il est coupable.
  en: >-
    At dawn you are to kill a man, and he has just asked you to supper. Three nights ago, at the height of carnival,
    young Aubin de Sarrance was found at the wash-house with his old fencing master's sword in his chest. Master
    Roque has neither confessed nor denied it. The dead man's sister has called for trial by steel, and yours is the
    arm that she has hired. Such is the law of Valserre: if Roque loses, he did it.
ambience:
  - {fr: Le vent pousse des confettis entre vos bottes., en: The wind chases confetti between your boots.}
  - {fr: "Une cloche sonne, de l'autre côté du fleuve.", en: A bell rings on the far side of the river.}
  - {fr: Deux souffles fument dans l'air froid., en: Two breaths smoke in the cold air.}
  - {fr: "Quelqu'un, tout bas, prend les paris.", en: Somebody is quietly taking bets.}
pressure: dawn
hero:
  name: Maguelone
  gender: f
  pitch:
    fr: Onze duels pour le compte des autres, et jamais une question. Jusqu'à ce soir.
    en: Eleven duels in other people's quarrels, and never a question asked. Until tonight.
  health: 20
  scores: {initiative: 55, melee: 60, dodge: 35, strength: 3, agility: 45, perception: 45, fellowship: 50}
  veteran: true
  armour: {trunk: 1}
  gear: [sword, dagger, gorget, cloak]
  holding: [sword, dagger]

clocks:
  - id: dawn
    name: {fr: L'aube, en: Dawn}
    size: 8
    full:
      - when: not field
        fr: Les coqs. Déjà. Deux sergents de la prévôté vous trouvent où vous êtes, et vous font escorte.
        en: Cockcrow. Already. Two of the provost's men find you where you are, and fall in on either side.
        go: field

threads:
  - id: why_silent
    name: {fr: "Pourquoi Roque ne se défend-il pas ?", en: "Why will Roque not defend himself?"}
  - id: who_heron
    name: {fr: "Qui portait le masque de héron ?", en: "Who wore the heron mask?"}
  - id: whose_blade
    name: {fr: "D'où venait le poison ?", en: "Where did the poison come from?"}

secrets:
  - id: blind
    text:
      fr: Roque est presque aveugle. La nuit, il ne trouverait pas un cœur du premier coup.
      en: Roque is nearly blind. At night he could not find a heart at the first thrust.
  - id: venom
    text:
      fr: Aubin est mort d'une égratignure empoisonnée au poignet. Le coup d'épée est venu après.
      en: Aubin died of a poisoned scratch on the wrist. The sword thrust came afterwards.
  - id: her_duel
    text:
      fr: >-
        La nuit du carnaval, Blanche s'est battue au premier sang contre un homme masqué en héron, et l'a touché au
        poignet.
      en: On carnival night Blanche fought a man in a heron mask, to first blood, and touched him on the wrist.
  - id: swap
    text:
      fr: Sous le masque de héron, cette nuit-là, il y avait Aubin.
      en: The man in the heron mask that night was Aubin.
  - id: groove
    text:
      fr: Lorme a fait creuser une rapière pour qu'elle retienne du poison.
      en: Lorme had a rapier grooved so that it would hold poison.
  - id: oath
    text:
      fr: >-
        Roque a juré à Aubin mourant que Blanche ne saurait jamais. Il a frappé le corps pour détourner les
        soupçons.
      en: Roque swore to the dying Aubin that Blanche would never know. He ran the body through to draw the blame.
  - id: heir
    text:
      fr: Après Blanche, c'est Lorme qui hérite, et il est criblé de dettes.
      en: After Blanche, Lorme is the heir, and he is deep in debt.

items:
  - id: purse
    name:
      fr: la bourse
      en: the purse
      gender: f
      aliases: [argent, écus, or, salaire, money, crowns, gold, fee, coins]
    about:
      fr: Cinquante écus, aux armes des Sarrance. Le prix d'un vieil homme.
      en: Fifty crowns, under the Sarrance arms. The price of one old man.
  - id: mask
    name: {fr: le masque de héron, en: the heron mask, gender: m, aliases: [masque, héron, mask, heron]}
    about:
      fr: Un long bec de carton. Trop large, il a été resserré avec un ruban brodé A. de S.
      en: A long pasteboard beak. It was too big, and has been taken in with a ribbon stitched A. de S.
  - id: grooved
    name:
      fr: la rapière creusée
      en: the grooved rapier
      gender: f
      aliases: [lame creusée, lame empoisonnée, rainure, preuve, grooved blade, poisoned blade, groove, proof]
    about:
      fr: Une rainure fine comme un cheveu court jusqu'à la pointe. Il y reste une gomme brune.
      en: A groove as fine as a hair runs to the point. There is still some brown gum in it.
  - id: order
    name:
      fr: le bon de commande
      en: the order slip
      gender: m
      aliases: [bon, commande, billet, papier, order, slip, note, paper]
    about:
      fr: « Une rainure à la pointe, invisible. Pour le Mardi gras. » Signé Lorme, et impayé.
      en: “One groove at the point, not to show. For Shrove Tuesday.” Signed Lorme, and unpaid.

people:
  - id: roque
    name:
      fr: maître Roque
      en: Master Roque
      gender: m
      aliases: [Roque, maître d'armes, vieux, vieil homme, accusé, fencing master, old man, accused]
    about:
      fr: >-
        Soixante-dix ans, droit comme un fleuret. Il a mis sa chemise des grands jours, et vous regarde un peu à
        côté de l'oreille.
      en: >-
        Seventy years old and straight as a foil. He has put on his best shirt, and he looks at a spot just beside
        your ear.
    manner:
      fr: Courtois, gai, professeur jusqu'au bout. Pare les questions comme des bottes. Ne ment jamais.
      en: Courteous and cheerful, a teacher to the last. Parries questions like thrusts. Never lies.
    fighter: {profile: fencing_master, health: 16, scores: {initiative: 45, melee: 55, dodge: 20}, gear: [rapier, gorget]}
    fight: ordeal
    greeting:
      - when: not field
        fr: >-
          « Bon pas, un peu lourd du talon. Asseyez-vous, l'anguille refroidit. » Il vous sert lui-même. « Je
          voulais vous demander une faveur. Demain, en quarte, je me découvre toujours un peu. Entrez là, tout
          droit, et ne traînez pas. La petite regardera. »
        en: >-
          “A good step, a little heavy on the heel. Sit, the eel is getting cold.” He serves you himself. “I wanted
          to ask a favour. Tomorrow, in quarte, I always leave a small opening. Come in there, quite straight, and
          don't linger. The child will be watching.”
      - when: field
        fr: « Belle matinée, me dit-on. En quarte, n'oubliez pas. »
        en: “A fine morning, I am told. In quarte, remember.”
    shrugs:
      - fr: « Joli coup, mais dans le vide. Essayez autre chose. »
        en: “A pretty thrust, but at thin air. Try another.”
      - fr: « À mon âge, on ne sait plus que l'escrime et les sauces. »
        en: “At my age one knows nothing but fencing and sauces.”
    death: {go: verdict}
    topics:
      - id: ask_guilt
        label: {fr: Demander à Roque s'il a tué Aubin, en: Ask Roque whether he killed Aubin}
        says: ["Est-ce vous qui avez assassiné ce garçon ?", "Maître, êtes-vous coupable, oui ou non ?",
          "Pourquoi ne niez-vous pas le meurtre ?", je lui demande s'il est innocent,
          j'interroge le vieux sur son épée retrouvée dans le corps, je veux savoir franchement s'il a fait le coup,
          "Did you murder the boy?", "Why won't you defend yourself against the charge?",
          "Straight answer, old man: did you do it?", I ask him if he's really guilty,
          I question Roque about the killing, I ask how his sword ended up in Aubin's chest]
        when: not field
        words: [tué, meurtre, coupable, innocent, pourquoi, défendre, défendez, nier, silence, killed, murder,
          guilty, why, defend, deny]
        success:
          fr: >-
            « C'est mon épée, et c'est ma main qui l'a poussée. » Il pèse chaque mot, comme un homme qui n'a jamais
            menti et ne compte pas commencer. Vous remarquez que ce n'était pas votre question. « Il est à la
            chapelle. Ne le dérangez pas. »
          en: >-
            “It is my sword, and mine was the hand that drove it.” He weighs each word, like a man who has never
            lied and does not mean to start. You notice that this was not your question. “He is in the chapel. Don't
            disturb him.”
      - id: ask_pupils
        label: {fr: Faire parler Roque de ses élèves, en: Get Roque talking about his pupils}
        says: ["Comment étaient Aubin et Blanche, enfants ?", "Parlez-moi de la petite, maître",
          "Il se débrouillait comment à l'épée, le gamin ?", je lui demande depuis quand il enseigne aux Sarrance,
          j'amène la conversation sur ses années de leçons, je l'invite à évoquer le frère et la sœur,
          "What were the Sarrance children like?", "Which of the two was the better fencer?",
          "So you taught both those kids, did you?", I ask him about his students,
          I get the old man reminiscing about their lessons, I ask how Blanche and her brother got along]
        when: not field
        words: [élèves, enfants, Blanche, petite, sœur, leçons, pupils, children, child, sister, lessons]
        success:
          fr: >-
            « Je les ai eus à six ans, tous les deux. Lui n'a jamais su tenir une épée : il s'excusait en touchant.
            Elle, c'est la foudre. Elle se serait chargée de moi elle-même, si la loi laissait l'accusatrice entrer
            en lice. » Il sourit. « Il aurait fait n'importe quoi pour elle. »
          en: >-
            “I had them both from the age of six. He never could hold a sword: he apologised when he scored. She is
            lightning. She would have seen to me herself, if the law let an accuser take the field.” He smiles. “He
            would have done anything for her.”
      - id: press_roque
        label: {fr: Pousser Roque à dire qui il protège, en: Press Roque to say whom he is shielding}
        says: ["Pour qui vous sacrifiez-vous, maître ?", "Vous couvrez quelqu'un, donnez-moi son nom",
          "Assez d'esquives, dites-moi ce qui s'est vraiment passé au lavoir",
          j'insiste pour qu'il lâche enfin son secret, je lui oppose mes découvertes et réclame la vérité,
          je lui demande à qui il a juré le silence, "Who are you covering for?",
          "I know it wasn't you, so why take the blame?", "Out with it, Roque, whose secret is worth dying for?",
          I push him to admit what he's hiding, I confront the old man with my findings until he talks,
          I beg him to name the real culprit]
        when: [venom or swap or blind, not field, not oath]
        words: [protège, vérité, poison, aveugle, serment, avouer, secret, protecting, shielding, truth, blind,
          oath, confess]
        test:
          feat: persuade
          difficulty: 1
          helps:
            - when: venom
              why: {fr: vous savez de quoi Aubin est mort, en: you know what Aubin died of}
            - when: swap
              why: {fr: vous savez qui portait le masque, en: you know who wore the mask}
            - when: blind
              why: {fr: vous avez vu ses yeux, en: you have noticed his eyes}
          gain: {fr: il baisse sa garde, en: he lowers his guard}
          risk: {fr: "il pare, et la nuit avance", en: "he parries, and the night wears on"}
        success:
          - fr: >-
              « Touché. » Il pose sa fourchette. « Il m'avait demandé de l'attendre derrière le lavoir. Il riait,
              sous son bec de héron : il avait laissé sa sœur lui piquer le poignet, et elle ne l'avait pas reconnu.
              Puis il n'a plus senti ses jambes. Il a compris avant moi. Il a dit : jurez qu'elle ne saura pas. » Un
              silence. « Il fallait bien qu'il soit mort de quelque chose. »
            en: >-
              “Touché.” He lays down his fork. “He had asked me to wait behind the wash-house. He was laughing,
              under that heron's beak: he had let his sister prick his wrist, and she had not known him. Then he
              could not feel his legs. He understood before I did. He said: swear she will never know.” A silence.
              “He had to have died of something.”
            reveal: [venom, her_duel, swap, oath]
            close: [why_silent, who_heron]
          - {when: not groove, open: whose_blade}
        failure:
          fr: >-
            Il vous raconte le siège de Montfaucon, en entier, avec les salières. À la fin seulement, très las :
            « Laissez le lavoir tranquille. Et ce bavard de Fauvel aussi. »
          en: >-
            He gives you the siege of Montfaucon, all of it, with the salt cellars. Only at the end, very tired:
            “Leave the wash-house alone. And that chatterbox Fauvel too.”
          mark: heard_of_fauvel
          tick: dawn
      - id: test_eyes
        label: {fr: Passer la main devant les yeux de Roque, en: Wave a hand before Roque's eyes}
        says: [j'agite les doigts sous son nez, je vérifie s'il y voit encore,
          j'approche la chandelle de ses pupilles pour tester sa réaction,
          je fais mine de le frapper pour voir s'il cille, "Combien de doigts voyez-vous, maître ?",
          "je lui fais coucou en silence, serait-il aveugle ?", I silently test whether he can see,
          I flick my fingers at his face to make him blink, "How many fingers am I holding up?",
          I move a candle to see if his gaze follows, check if the old fellow is blind,
          I pass my palm in front of his face]
        hidden: true
        verb: look
        when: not blind
        words: [yeux, vue, regard, aveugle, main, eyes, sight, blind, wave]
        success:
          fr: >-
            Il ne cille pas. « Vous faites du vent », dit-il doucement. « Deux ans déjà. Je vois les fenêtres, à
            midi. »
          en: >-
            He does not blink. “You are making a draught,” he says gently. “Two years now. I can see windows, at
            noon.”
          reveal: blind
      - id: urge_flight
        label:
          fr: Convaincre Roque de fuir avec vous par le fleuve
          en: Talk Roque into fleeing down the river with you
        says: ["Partons ensemble cette nuit, une barque nous attend",
          "Sauvez-vous avec moi, maître, je vous en supplie",
          "Personne ne garde la porte, fichons le camp tous les deux", je lui propose de quitter Valserre avant l'aube,
          je presse le vieil homme de s'évader, j'essaie de le décider à prendre le large,
          Come away with me before dawn, "You needn't die, there's a boat we can take",
          "Let's skip town, old man, you and me", I urge him to escape while he can,
          I offer to row Roque out of Valserre, I plead with him to run instead of fighting]
        when: [oath or blind, not field]
        words: [fuir, enfuir, partir, barque, fleuve, évader, flee, escape, run away, boat, river]
        test:
          feat: persuade
          difficulty: 1
          helps:
            - when: oath
              why:
                fr: un fuyard passe pour coupable, et son serment tient
                en: a fugitive looks guilty, so his oath is kept
          gain:
            fr: vous quittez Valserre ensemble, et l'affaire en reste là
            en: you leave Valserre together, and there the matter ends
          risk: {fr: "il refuse, longuement", en: "he refuses, at length"}
        success: {mark: took_roque, go: river}
        failure:
          fr: >-
            « J'ai donné ma parole d'être au pré. C'est tout ce qui me reste, avec cette chemise. » Vous discutez
            jusqu'à la fin de la chandelle.
          en: >-
            “I gave my word to be on the field. It is all I have left, that and this shirt.” You argue until the
            candle is done.
          tick: dawn

  - id: blanche
    name:
      fr: Blanche de Sarrance
      en: Blanche de Sarrance
      gender: f
      aliases: [Blanche, demoiselle, sœur d'Aubin, accusatrice, jeune femme, lady, Aubin's sister, accuser,
        young woman]
    about:
      fr: >-
        Dix-neuf ans, en grand deuil, un cal d'escrimeuse à la main droite. Elle n'a pas dormi depuis trois nuits,
        ni pleuré.
      en: >-
        Nineteen, in deep mourning, with a fencer's callus on her right hand. She has not slept for three nights,
        nor wept.
    manner:
      fr: Brève, fière, tenue par la colère. Préfère toujours savoir.
      en: Curt and proud, held upright by anger. Would always rather know.
    fighter: {profile: fencing_master, gear: [rapier]}
    greeting:
      - when: not field
        fr: >-
          « On me dit que vous avez soupé avec lui. » Elle ne se retourne pas. « Il m'a appris à lacer mes souliers.
          Je veux qu'il meure, et je veux savoir pourquoi il l'a fait. Je ne vous paie que pour la première chose. »
        en: >-
          “I hear that you have had supper with him.” She does not turn round. “He taught me to lace my shoes. I
          want him dead, and I want to know why he did it. I am paying you only for the first.”
      - when: field
        fr: « Faites ce que vous avez à faire. Je ne fermerai pas les yeux. »
        en: “Do what you have to. I shall not shut my eyes.”
    shrugs:
      - {fr: "« Je ne sais pas. Est-ce que cela me le rendra ? »", en: "“I don't know. Will it bring him back?”"}
      - {fr: "« Demandez à mon cousin, il s'occupe de tout. »", en: “Ask my cousin. He sees to everything.”}
    death: {mark: outlaw, go: river}
    topics:
      - id: ask_night
        label: {fr: Demander à Blanche où elle était cette nuit-là, en: Ask Blanche where she was that night}
        says: ["Que faisiez-vous le soir du carnaval, mademoiselle ?", "Où étiez-vous quand votre frère est mort ?",
          "Il s'est passé quelque chose au bal, non ?", je lui demande son emploi du temps du Mardi gras,
          je vérifie l'alibi de la demoiselle auprès d'elle, j'invite Blanche à me raconter sa soirée,
          "How did you spend carnival night, my lady?", "Were you anywhere near the wash-house when Aubin died?",
          "So what were you up to three nights ago?", I ask her for her alibi,
          I question the sister about her movements that evening, I have Blanche recount what happened at the ball]
        when: not field
        words: [nuit, carnaval, alibi, duel, frère, Aubin, héron, night, carnival, brother, heron]
        success:
          - fr: >-
              « Je m'amusais. » Le mot lui écorche la bouche. « Un masque de héron m'avait insultée au bal, un
              certain Fauvel. Je l'ai mené au lavoir et piqué au poignet. Premier sang, il a salué sans un mot, et
              je suis retournée danser. Mon cousin, qui me servait de témoin, avait tout prévu, jusqu'aux épées. Une
              heure après, au même endroit… Aubin devait me chercher. »
            en: >-
              “Enjoying myself.” The words skin her mouth. “A heron mask had insulted me at the ball, one Fauvel. I
              took him to the wash-house and pinked his wrist. First blood; he bowed without a word, and I went back
              to the dancing. My cousin was my second, and had thought of everything, even the swords. An hour
              later, in the same place… Aubin must have been looking for me.”
            reveal: her_duel
            mark: heard_of_fauvel
      - id: ask_truth
        label:
          fr: Demander à Blanche si elle veut vraiment tout savoir
          en: Ask Blanche whether she truly wants to know everything
        says: ["Voulez-vous la vérité, même si elle fait mal ?", "Êtes-vous sûre de pouvoir tout entendre ?",
          "Et s'il valait mieux ne rien savoir, mademoiselle ?", je lui demande si elle préférerait un pieux mensonge,
          je tâte le terrain pour voir ce qu'elle peut encaisser, je sonde Blanche sur son désir de connaître le pire,
          "Would you want the truth, however terrible?", "Are there things you would rather not learn?",
          "If the answer could destroy you, should I still speak?", I ask whether she's ready to hear the worst,
          I sound her out on how much she can bear, I ask her if ignorance might be kinder]
        when: [her_duel, venom or swap, not told, not field]
        words: [savoir, pardonner, renoncer, retirer, know, forgive, withdraw, drop]
        success:
          fr: >-
            « On m'a caché la mort de ma mère pendant un mois, pour mon bien. J'ai ri, ce mois-là. Je ne l'ai jamais
            pardonné à personne. » Puis, plus bas : « Mais il y a des choses auxquelles je ne survivrais pas. Je
            suppose qu'on ne sait pas lesquelles. »
          en: >-
            “They kept my mother's death from me for a month, for my own good. I laughed, that month. I have never
            forgiven any of them.” Then, lower: “But there are things that I should not survive. I suppose one
            doesn't know which.”
      - id: tell_blanche
        label:
          fr: Dire à Blanche, à part, qui était sous le masque
          en: Take Blanche aside and tell her who was behind the mask
        says: ["Le héron, c'était votre frère", "C'est Aubin que vous avez touché au poignet, pas Fauvel",
          "Pardonnez-moi, Blanche, il avait pris la place de votre adversaire",
          je lui révèle en privé contre qui elle s'est battue,
          je l'entraîne à l'écart pour lui apprendre l'échange des masques,
          je lui avoue tout bas qu'elle a blessé Aubin, The man you fought that night was your brother,
          "It wasn't Fauvel under the beak, it was Aubin", "I'm so sorry, Blanche, he took the heron's place for you",
          I quietly break the truth to her, I tell her in private whose wrist she cut,
          I whisper to the sister that she duelled Aubin]
        when: [swap, her_duel]
        words: [vérité, révéler, masque, son frère, truth, reveal, mask, her brother]
        success:
          - fr: >-
              Elle écoute jusqu'au bout. « Il a salué de travers », dit-elle enfin. « Il saluait toujours de
              travers. Et je me suis moquée de lui. » Elle regarde sa main droite comme une bête qu'on aurait posée
              là.
            en: >-
              She hears you out. “His bow was crooked,” she says at last. “His bow was always crooked. And I laughed
              at him.” She looks at her right hand as if it were some animal that had been left there.
            mark: told
          - when: groove
            fr: >-
              Alors vous lui parlez de la rainure, et quelque chose se rallume. « Une accusation ne se retire qu'au
              pré. Dites-le là-bas, tout haut. Je serai debout. »
            en: >-
              Then you tell her about the groove, and something relights. “A charge can be withdrawn only on the
              field. Say it there, out loud. I shall be standing.”
          - when: not groove
            fr: >-
              « On ne meurt pas d'une piqûre. Trouvez-moi pourquoi. Et au pré, dites tout : je ne laisserai pas ce
              vieux fou payer pour moi. »
            en: >-
              “Nobody dies of a pinprick. Find me the reason. And on the field, tell them everything: I will not let
              that old fool pay for me.”

  - id: lorme
    name:
      fr: le chevalier de Lorme
      en: the Chevalier de Lorme
      gender: m
      aliases: [Lorme, chevalier, cousin, Gaspard]
    when: not lorme_out
    about:
      fr: Le cousin. Quarante ans, un deuil admirablement coupé, et toujours un mouchoir prêt pour quelqu'un.
      en: >-
        The cousin. Forty years old, in beautifully cut mourning, and always ready with a handkerchief for somebody.
    manner:
      fr: Prévenant, feutré, dit « notre pauvre Aubin ». Ne se fâche jamais, et tient beaucoup à sa peau.
      en: >-
        Attentive and soft-spoken; says “our poor Aubin”. Never loses his temper, and is very fond of his own skin.
    fighter: {profile: fencing_master, health: 18, scores: {initiative: 55, melee: 55, dodge: 35, strength: 3}, gear: [rapier, gorget]}
    fight: reckoning
    greeting:
      fr: >-
        « Notre bras vengeur ! C'est moi qui ai soufflé votre nom à ma cousine : on m'assure que vous ne posez
        jamais de questions. » Il vous presse la main entre les siennes. « Vous devriez dormir. »
      en: >-
        “Our avenging arm! It was I who gave my cousin your name: I am assured that you never ask questions.” He
        presses your hand between his own. “You ought to be asleep.”
    shrugs:
      - {fr: "« Hélas, je ne suis que le cousin. »", en: "“Alas, I am only the cousin.”"}
      - fr: « Comme vous vous tourmentez ! Un peu de vin chaud ? »
        en: “How you do fret! A little mulled wine?”
    death: {mark: lorme_out}
    topics:
      - id: sound_lorme
        label:
          fr: Faire bavarder le chevalier en jouant l'âme vénale
          en: Play the mercenary and let the chevalier talk
        says: ["Entre nous, chevalier, il y a une prime à gagner ?",
          "Seul l'argent m'intéresse, que m'offrez-vous de plus ?", "Pour quelques écus, je sais être très arrangeante",
          je feins la cupidité pour gagner sa confiance, je tire les vers du nez au cousin en parlant héritage,
          je me fais passer pour une crapule à vendre, "I only care about coin, so what's in it for me?",
          "Would you pay extra for a quick kill, Chevalier?", "Between us rogues, who gets the estate now?",
          I pretend to be greedy to draw Lorme out, "I hint that I can be bought, and listen",
          I butter up the cousin with talk of money]
        when: not field
        words: [héritage, argent, dettes, avenir, mariage, prime, inheritance, money, debts, future, marriage,
          bonus]
        test:
          feat: deceive
          gain: {fr: il vous croit de son espèce, en: he takes you for one of his own kind}
          risk: {fr: il vous fait perdre votre temps, en: he wastes your time}
        success:
          fr: >-
            « Vingt écus de plus si le vieux n'a pas le temps de parler. Payables plus tard : j'ai des créanciers
            jusque chez Brasc, la fourbisseuse. » Il couve sa cousine du regard. « Elle est si fragile. S'il lui
            venait un autre chagrin, je resterais seul à porter le nom. Et les terres. »
          en: >-
            “Twenty crowns more if the old man has no time to speak. Payable later: I have creditors everywhere,
            down to Brasc the swordsmith.” He gazes fondly at his cousin. “She is so fragile. One more grief, and I
            should be left to bear the name alone. And the land.”
          reveal: heir
        failure:
          fr: >-
            Il vous installe près du feu et vous parle de notre pauvre Aubin pendant une heure, sans rien dire du
            tout. Pas une fois il ne s'éloigne de l'étui à épées.
          en: >-
            He settles you by the fire and talks of our poor Aubin for an hour, without saying anything at all. Not
            once does he stray from the sword case.
          tick: dawn
      - id: accuse_lorme
        label: {fr: Accuser Lorme en face, en: Accuse Lorme to his face}
        says: ["C'est vous qui avez fait tuer Aubin, chevalier", Empoisonneur ! Vous vouliez l'héritage,
          "Je sais ce que vous avez manigancé, sale hypocrite", je traite le cousin d'assassin,
          je confronte Lorme à son crime, je lui dis tout net que je le tiens pour coupable,
          "You poisoned that blade, Lorme", You had your own cousin killed for his land,
          "Drop the act, Chevalier, you're the murderer", I confront the cousin with what he did,
          I call him a poisoner outright, I tell Lorme I know he's behind it]
        hidden: true
        verb: talk
        when: not field
        words: [accuser, assassin, empoisonneur, poison, coupable, accuse, confront, murderer, poisoner, guilty]
        success:
          fr: >-
            Il vous entraîne près de la cheminée, désolé. « Supposons. Il faudrait alors raconter toute cette
            nuit-là, et dire qui a fait quoi. Pensez à ma pauvre cousine. » Il vous tend un mouchoir. Les mots ne
            l'atteindront pas ; une pointe, peut-être.
          en: >-
            He draws you over to the fireplace, all regret. “Suppose it were so. Then the whole of that night would
            have to be told, and who did what. Think of my poor cousin.” He offers you a handkerchief. Words will
            not reach him; a point might.
      - id: prick
        label:
          fr: Inviter Lorme à se piquer le doigt avec la rapière
          en: Invite Lorme to prick his finger on the rapier
        says: ["Une petite égratignure, chevalier, puisque cette lame est inoffensive ?",
          "Touchez donc la pointe, si vous n'avez rien à craindre", j'approche la rapière creusée de sa main,
          je le mets au défi d'essayer sa propre lame sur sa peau, je menace de l'érafler avec l'arme empoisonnée,
          "Allez, Lorme, juste une goutte de sang sur votre rapière",
          "Care to test this point on your thumb, Chevalier?", "If it's clean, scratch yourself with it",
          I hold the poisoned tip an inch from his skin, I dare Lorme to touch the grooved blade,
          "Go on, one tiny nick, what's the harm?", I offer to graze him with his own rapier]
        hidden: true
        verb: use
        on: grooved
        when: grooved
        words: [piquer, égratigner, doigt, pointe, toucher, essayer, prick, scratch, finger, point, touch, try]
        success:
          - fr: >-
              Vous le prenez à part, la pointe à un pouce de sa main. Une égratignure, entre gens d'honneur ? Il
              recule jusqu'à n'avoir plus où reculer. Vous lui rappelez qu'on roue les empoisonneurs et qu'on bannit
              seulement les duellistes. Il demande une plume.
            en: >-
              You take him aside, the point an inch from his hand. One little scratch, between people of honour? He
              backs away until there is nowhere left to back. You remind him that poisoners are broken on the wheel,
              while duellists are only banished. He asks for a pen.
            mark: confessed
          - {when: told, go: daylight}
          - {go: mercy}

  - id: perpetue
    name:
      fr: sœur Perpétue
      en: Sister Perpetua
      gender: f
      aliases: [Perpétue, Perpetua, religieuse, nonne, bonne sœur, nun]
    about:
      fr: >-
        Une religieuse large et basse, manches retroussées. Elle lave les morts de Valserre depuis trente ans, et
        mange des noix.
      en: >-
        A broad, low-built nun with her sleeves rolled up. She has washed the dead of Valserre for thirty years, and
        is eating walnuts.
    manner:
      fr: Placide, crue, précise. Appelle tout le monde « mon petit cœur », morts compris.
      en: Placid, earthy and exact. Calls everyone “my lamb”, the dead included.
    fighter: {health: 10, scores: {melee: 20}, gear: [dagger]}
    greeting:
      fr: >-
        « C'est vous qui m'envoyez le prochain ? Visez proprement, mon petit cœur, c'est moi qui recouds. » Elle
        casse une noix. « Trois jours que j'attends qu'on me pose une question. »
      en: >-
        “So you're the one who's sending me the next? Aim tidily, my lamb, I do the sewing.” She cracks a nut.
        “Three days I've been waiting for somebody to ask me a question.”
    shrugs:
      - fr: « Les vivants, vous savez, je les vois très peu. »
        en: “I see very little of the living, you know.”
      - {fr: « Dieu le sait. Il ne me dit pas tout. », en: “God knows. He doesn't tell me everything.”}
    topics:
      - id: ask_wound
        label: {fr: Demander à la sœur ce qu'elle a remarqué, en: Ask the nun what she noticed}
        says: ["Qu'avez-vous vu en lavant le corps, ma sœur ?", "De quoi ce garçon est-il vraiment mort ?",
          "Quelque chose vous chiffonne dans cette plaie ?", je demande à la religieuse son avis sur les blessures,
          j'interroge Perpétue sur l'état du cadavre, je lui pose la question qu'elle attend depuis trois jours,
          "Was there anything odd about the body, Sister?", "Did the sword really kill him?",
          "All right, I'm asking: what did you find?", I question Perpetua about his injuries,
          I ask her for the cause of death, I get the nun to describe the corpse's condition]
        words: [blessure, plaie, corps, mort, remarqué, question, poison, wound, body, death, noticed]
        success:
          - fr: >-
              « Un trou dans le cœur, et une chemise que j'ai pu ravoir à l'eau froide ? Il était déjà mort, mon
              petit cœur. » Elle soulève la manchette : une égratignure, cernée de noir. « Du tue-loup. Un quart
              d'heure. Je l'ai dit à son cousin, qui a promis d'en parler à la prévôte. »
            en: >-
              “A hole in the heart, and a shirt that came clean in cold water? He was dead already, my lamb.” She
              lifts the cuff: a scratch, ringed with black. “Wolfsbane. A quarter of an hour. I told his cousin, who
              promised to mention it to the provost.”
            reveal: venom
          - {when: not groove, open: whose_blade}
      - id: call_witness
        label: {fr: Convaincre la sœur de témoigner au pré, en: Persuade the nun to bear witness on the field}
        says: ["Venez répéter cela devant la prévôte, ma sœur", J'ai besoin de votre témoignage à l'aube,
          Un innocent mourra si vous ne parlez pas demain, je lui demande de déposer publiquement sur le poison,
          je prie la religieuse de m'accompagner à la lice, j'embarque Perpétue comme témoin pour le jugement,
          "Will you testify at dawn, Sister?", Please come and tell the provost about the wolfsbane,
          I need you at the duel to back me up, I ask Perpetua to give evidence in public,
          I urge her to speak at the trial, I recruit the nun as my witness]
        when: venom
        words: [témoigner, témoin, venir, pré, testify, witness, come, field]
        test:
          feat: persuade
          difficulty: -1
          gain: {fr: elle viendra, en: she will come}
          risk: {fr: elle vous fera prendre son tour de veille, en: she will make you take her turn at the vigil}
        success:
          fr: « Sortir sans permission, pour contredire un gentilhomme ? » Elle empoche ses noix. « J'y serai. »
          en: “Go out without leave, to contradict a gentleman?” She pockets her walnuts. “I'll be there.”
          mark: witness
        failure:
          fr: >-
            « Il me faut la permission de la mère, et elle a le sommeil dur. Veillez-le en attendant. » Vous
            veillez. Longtemps. C'est oui.
          en: >-
            “I'll need Mother's leave, and she's a heavy sleeper. Sit with him meanwhile.” You sit. For a long time.
            The answer is yes.
          mark: witness
          tick: [dawn, dawn]
      - id: ask_stitches
        label: {fr: Demander à la sœur de vous recoudre, en: Ask the nun to stitch you up}
        says: ["Auriez-vous du fil pour une vivante, ma sœur ?", "Je perds du sang, pouvez-vous me panser ?",
          "Rafistolez-moi avant le duel, s'il vous plaît", je demande des soins à la religieuse,
          je laisse Perpétue refermer mon entaille, je lui montre ma blessure pour qu'elle la bande,
          "Could you sew up this cut of mine?", "I'm bleeding, Sister, please help me",
          "Patch me up before dawn, would you?", I ask Perpetua to dress my wounds, I let her tend my injuries,
          I get the nun to bandage my arm]
        when: scarred
        words: [soigner, soins, panser, recoudre, heal, stitch, bandage, treat]
        success:
          fr: « Ne bougez pas. Les autres ne bougent pas. »
          en: “Keep still. The others do.”
          rest: care

  - id: fauvel
    name:
      fr: Fauvel
      en: Fauvel
      gender: m
      aliases: [spadassin, bretteur, joueur, homme, bravo, gambler, swordsman, man]
    about:
      fr: >-
        Un spadassin tout en jambes, avec plus de plumes que de chapeau. Ses manches sont relevées sur deux poignets
        intacts.
      en: >-
        A bravo made mostly of legs, with more feather than hat. His sleeves are rolled back from two unmarked
        wrists.
    manner:
      fr: Hâbleur, parle de lui à la troisième personne. Boit depuis trois jours pour ne pas réfléchir.
      en: A braggart who speaks of himself in the third person. Has been drinking for three days so as not to think.
    fighter: {health: 14, scores: {melee: 50}, gear: [sword, gorget]}
    fight: bout
    greeting:
      fr: >-
        « Fauvel ne reçoit pas. Fauvel est en deuil de sa chance. » Il fait rouler les dés. « Avec Fauvel, on joue
        ou on se bat. La conversation est en supplément. »
      en: >-
        “Fauvel is not at home. Fauvel is in mourning for his luck.” He rolls the dice. “With Fauvel, one plays or
        one fights. Conversation is extra.”
    shrugs:
      - fr: « Fauvel se tait, et il se tait avec panache. »
        en: “Fauvel is silent, and he is silent with style.”
      - fr: « On joue, on se bat ou on paie. Fauvel l'a déjà dit. »
        en: “One plays, fights or pays. Fauvel has said so already.”
    death:
      fr: >-
        Dans son chapeau, deux billets. « Insultez ma cousine au bal. L. » Et, d'une autre main : « Dix écus pour
        votre masque et votre place au lavoir. Ma sœur ne doit rien risquer. Aubin. »
      en: >-
        In his hat are two notes. “Insult my cousin at the ball. L.” And, in another hand: “Ten crowns for your mask
        and your place at the wash-house. My sister must come to no harm. Aubin.”
      reveal: [swap, her_duel]
      close: who_heron
      mark: talked
    topics:
      - id: dice_fauvel
        label:
          fr: Jouer aux dés ce que sait Fauvel, en trichant mieux que lui
          en: Dice with Fauvel for what he knows, and out-cheat him
        says: ["Une partie, Fauvel ? Si je gagne, tu parles", Je mise mes écus contre ton histoire,
          "Passe-moi le cornet, on joue ton secret", je retourne ses dés pipés contre lui,
          je lui propose un pari et je truque le lancer, je m'assieds à sa table pour le plumer au jeu,
          "Roll you for it: I win, you talk", "One throw, Fauvel, your secret as the stake",
          "Deal me in, let's see whose luck holds", I gamble with him and palm his loaded dice,
          I rig the game so he owes me answers, I wager against the bravo and cheat]
        when: not talked
        words: [dés, jouer, tricher, parier, dice, play, cheat, bet, gamble]
        test:
          feat: deceive
          helps:
            - when: loaded_dice
              why: {fr: vous avez repéré ses dés pipés, en: you have spotted his loaded dice}
          gain: {fr: il devra parler, en: he will have to talk}
          risk: {fr: "il crie au tricheur, et dégaine", en: "he cries cheat, and draws"}
        success:
          fr: Triple six, avec ses propres dés. Il ne peut rien dire sans se dénoncer.
          en: Three sixes, with his own dice. He cannot say a word without giving himself away.
          mark: owes
        failure:
          fr: Un quatrième dé tombe de votre manche. Un cinquième tombe de la sienne, mais il est déjà debout.
          en: A fourth die drops from your sleeve. A fifth drops from his, but he is already on his feet.
          fight: bout
      - id: dare_fauvel
        label: {fr: Défier Fauvel à l'épée, en: Call Fauvel out}
        says: ["En garde, fanfaron, voyons ce que tu vaux", "Dégaine, Fauvel, le perdant dira tout",
          "Puisqu'il faut jouer ou se battre, battons-nous", je provoque le spadassin en duel,
          je tire ma lame et lui jette mon gant, je lui cherche la bagarre pour lui délier la langue,
          "Draw your sword, you feathered windbag", "I choose the fight, Fauvel, on your feet",
          Let's settle this with steel, I challenge the bravo to a bout, I unsheathe my blade and go for him,
          I duel him to make him talk]
        verb: attack
        when: [not talked, not owes]
        words: [défier, duel, battre, challenge, fight]
        success: {fight: bout}
      - id: pay_fauvel
        label: {fr: Payer Fauvel pour qu'il parle, en: Pay Fauvel to talk}
        says: ["Voilà cinquante écus, maintenant parle", "Je prends la conversation en supplément, tiens",
          Cet or est à toi si tu me renseignes, je pousse ma bourse vers lui, je graisse la patte au spadassin,
          j'achète ses confidences avec mon salaire, Here's fifty crowns for your story,
          "Name your price, I'll cover the extra", "Would some gold loosen your tongue?", I bribe the gambler,
          I toss him my purse in exchange for answers, I slide my fee across the table]
        verb: give
        hidden: true
        on: purse
        when: [purse, not talked, not owes]
        words: [payer, paie, paye, acheter, soudoyer, supplément, pay, bribe, buy, extra]
        success:
          fr: Il soupèse tout votre salaire. « Fauvel se sent devenir bavard. »
          en: He weighs your entire fee in his hand. “Fauvel feels a talkative mood coming on.”
          take: purse
          mark: owes
      - id: show_mask
        label: {fr: Poser le masque de héron sur la table, en: Lay the heron mask on the table}
        says: ["Tu reconnais ce bec, Fauvel ?", Regarde ce que j'ai repêché au lavoir,
          je lui mets le masque sous le nez, je sors le héron de carton et guette sa réaction,
          je lui montre le ruban brodé aux initiales d'Aubin, "Ce masque est à toi, je crois",
          "Does this beak look familiar?", I believe you lost this at the wash-house, I drop the mask in front of him,
          I show the bravo the embroidered ribbon, Explain why your mask has Aubin's initials on it,
          I pull out the soggy heron and hold it up]
        verb: give
        on: mask
        when: [mask, not talked, not owes]
        words: [masque, montrer, mask, show]
        success:
          fr: Il regarde le ruban, et dessoûle d'un coup.
          en: He looks at the ribbon, and is suddenly sober.
          mark: owes
      - id: hear_fauvel
        label: {fr: Faire raconter à Fauvel la nuit du carnaval, en: Have Fauvel tell you about carnival night}
        says: ["Alors, que s'est-il passé le soir du bal ?", "Qui t'a payé pour insulter Blanche ?",
          "Vide ton sac, Fauvel, je t'écoute", je lui demande qui est allé au lavoir à sa place,
          j'écoute sa version des faits, je réclame au spadassin le récit qu'il me doit,
          "Now talk: what happened three nights ago?", "Who really fought Blanche at the wash-house?",
          "Spill it, Fauvel, from the beginning", I ask him how Aubin got his mask, I listen to the bravo's story,
          I make him explain his part in that evening]
        when: [owes, not talked]
        words: [raconter, carnaval, nuit, héron, duel, Aubin, Blanche, vérité, happened, carnival, night, heron,
          truth]
        success:
          fr: >-
            « Lorme m'a payé pour insulter sa cousine et accepter le duel. Puis il a couru dire au petit frère que
            j'avais tué onze hommes. C'est faux, je n'ai jamais tué personne. » Il a oublié de s'appeler Fauvel.
            « Le gamin m'a acheté mon masque pour y aller à ma place et se laisser toucher. Il trouvait ça drôle.
            Lorme nous a regardés faire l'échange. Il souriait. »
          en: >-
            “Lorme paid me to insult his cousin and take her challenge. Then he ran and told the little brother that
            I'd killed eleven men. It's not true, I never killed anybody.” He has forgotten to call himself Fauvel.
            “The boy bought my mask, so as to go in my place and let her score. He thought it was funny. Lorme
            watched us change. He was smiling.”
          reveal: [swap, her_duel]
          close: who_heron
          mark: talked

  - id: brasc
    name:
      fr: la mère Brasc
      en: Mother Brasc
      gender: f
      aliases: [Brasc, fourbisseuse, armurière, forgeronne, forgeron, femme, swordsmith, smith, armourer, woman]
    about:
      fr: La fourbisseuse. Des sourcils roussis, un tablier de cuir, et une loupe vissée dans l'orbite.
      en: The swordsmith. Singed eyebrows, a leather apron, and a lens screwed into one eye.
    manner:
      fr: Bourrue. Connaît les gens par leurs lames. Travaille la nuit depuis qu'elle dort mal.
      en: Gruff. Knows people by their blades. Has worked nights ever since she stopped sleeping.
    fighter: {profile: brute, health: 16, gear: [mace]}
    greeting:
      fr: >-
        « C'est fermé. » Elle regarde votre arme avant votre visage. « C'est pour Roque, hein ? Je ne l'affûterai
        pas. »
      en: “We're shut.” She looks at your weapon before your face. “That's for Roque, is it? I won't sharpen it.”
    shrugs:
      - fr: « Si ça n'a pas de tranchant, je n'y connais rien. »
        en: “If it hasn't an edge, I know nothing about it.”
      - {fr: "« Poussez-vous, vous êtes dans ma lumière. »", en: “Shift. You're in my light.”}
    topics:
      - id: ask_roque
        label:
          fr: Demander à la mère Brasc ce qu'elle pense de Roque
          en: Ask Mother Brasc what she makes of Roque
        says: ["Vous croyez le vieux maître coupable, vous ?", "Quel genre d'homme est Roque ?",
          "Il aurait pu tuer le petit, d'après vous ?", je demande à la fourbisseuse son avis sur l'accusé,
          je la fais parler du maître d'armes, je lui demande pourquoi elle prend le parti de Roque,
          "Do you think the old man did it?", "How well do you know Master Roque?",
          "Could he still land a thrust like that?", I ask the smith her opinion of the accused,
          I get her talking about the fencing master, I ask why she won't sharpen a blade against Roque]
        words: [Roque, maître, meurtre, coupable, master, murder, guilty]
        success:
          fr: >-
            « En plein cœur, de nuit, sur un garçon qui bouge ? Le mois dernier, il a dit bonjour à mon enclume. Il
            n'y voit plus, votre assassin. »
          en: >-
            “Clean through the heart, at night, with the boy moving? Last month he said good morning to my anvil. He
            can't see, your murderer.”
          reveal: blind
      - id: press_brasc
        label: {fr: Lui faire dire ce qui l'empêche de dormir, en: Make her say what keeps her awake}
        says: ["Pourquoi travaillez-vous en pleine nuit, qu'est-ce qui vous ronge ?",
          "Quel ouvrage Lorme vous a-t-il commandé ?", "Vous avez creusé une lame pour quelqu'un, avouez-le",
          je pousse la fourbisseuse à soulager sa conscience, je lui demande si un client a réclamé une arme étrange,
          je la cuisine sur la rapière empoisonnée, "What's weighing on your conscience, Mother Brasc?",
          "Who ordered a blade that could carry poison?", "You're not sleeping, so what did you make for Lorme?",
          I press the smith about any unusual commission, I coax her into admitting what troubles her,
          I describe the blackened scratch and ask what she knows]
        when: not order
        words: [dormir, commande, client, Lorme, poison, rainure, rapière, sleep, order, customer, groove, rapier]
        test:
          feat: persuade
          helps:
            - when: venom
              why: {fr: vous lui décrivez l'égratignure, en: you describe the scratch}
            - when: heir
              why: {fr: vous savez qui lui doit de l'argent, en: you know who owes her money}
          gain: {fr: elle soulage sa conscience, en: she gets it off her chest}
          risk: {fr: elle vous met au soufflet d'abord, en: she puts you on the bellows first}
        success:
          fr: >-
            « Une rainure, sur une rapière de duel. Pour l'alléger, qu'il disait, le chevalier de Lorme. De quoi,
            d'un cheveu ? » Elle arrache un billet du clou. « Elle doit être encore dans son étui. Ce qu'on met
            là-dedans tient des semaines. Proposez-lui donc de s'y piquer le doigt, pour voir. »
          en: >-
            “A groove, in a duelling rapier. To lighten it, says the Chevalier de Lorme. By what, a hair?” She tears
            a slip off the spike. “It'll be in his case still. What goes in a groove like that keeps for weeks. Ask
            him to prick his finger on it, and see.”
          reveal: groove
          give: order
          close: whose_blade
        failure:
          fr: >-
            Elle vous fait tirer le soufflet pendant une heure. Enfin, face au feu : « Je ne témoignerai pas, je
            finirais sur la roue avec lui. Mais Lorme m'a fait creuser une pointe. Regardez dans son étui. »
          en: >-
            She keeps you at the bellows for an hour. At last, facing the fire: “I'll not testify, I'd end on the
            wheel beside him. But Lorme had me groove a point. Look in his sword case.”
          reveal: groove
          close: whose_blade
          tick: dawn

  - id: provost
    name: {fr: la prévôte, en: the provost, gender: f, aliases: [juge, magistrate, arbitre, judge]}
    about:
      fr: Une petite femme enrhumée, sous trois manteaux. Elle tient le bâton blanc qui ouvre et arrête les combats.
      en: A small woman with a cold, under three cloaks. She holds the white staff that starts and stops a fight.
    manner:
      fr: Sèche, juste, pressée de rentrer. N'aime pas cette loi et l'applique à la lettre.
      en: Dry and fair, and wants to go home. Dislikes this law and applies it to the letter.
    greeting:
      fr: >-
        « Je rappelle la règle. Si l'accusé tombe, il est coupable. Si vous tombez ou rendez les armes, il est
        innocent, et dans le second cas on brise votre épée. Quiconque a un fait nouveau le dit maintenant, preuves
        en main. Tout autre défi se vide d'abord. » Elle se mouche. « J'aimerais beaucoup un fait nouveau. »
      en: >-
        “The rule is this. If the accused falls, he is guilty. If you fall or yield, he is innocent, and if you
        yield your sword is broken. Anyone with a new fact states it now, proof in hand. Any other challenge is
        settled first.” She blows her nose. “I should dearly like a new fact.”
    shrugs:
      - {fr: "« Est-ce un fait ? Est-il nouveau ? Alors non. »", en: "“Is it a fact? Is it new? Then no.”"}
      - fr: « Le greffier en prend note. Nous n'avons pas de greffier. »
        en: “The clerk will note that. We have no clerk.”
    death: {mark: outlaw, go: river}

encounters:
  - id: bout
    intro:
      fr: >-
        On pousse les tables. Fauvel salue la salle, le plafond, puis vous. « Jusqu'à ce que l'un de nous soit par
        terre ! »
      en: >-
        The tables are pushed back. Fauvel salutes the room, the ceiling, and then you. “Until one of us is on the
        floor!”
    things:
      - id: chandelier
        name: {fr: le lustre, en: the chandelier, gender: m, aliases: [chandelles, bougies, candles]}
        properties: [hanging, heavy, burning]
      - id: jug
        name: {fr: le pichet, en: the jug, gender: m, aliases: [cruche, bouteille, bottle, pitcher]}
        properties: [fragile]
      - id: stool
        name: {fr: le tabouret, en: the stool, gender: m, aliases: [chaise, banc, table, chair, bench]}
        properties: [heavy]
      - id: spill
        name: {fr: la flaque de vin, en: the spilt wine, gender: f, aliases: [vin, flaque, wine, puddle]}
        properties: [slippery]
      - id: sawdust
        name: {fr: la sciure, en: the sawdust, gender: f, aliases: [poussière, dust]}
        properties: [loose]
    fighters: [{id: fauvel}]
    spared: fauvel
    victory:
      - when: gone fauvel
        fr: Fauvel a pris l'escalier. « Demandez au lavoir ! » crie-t-il, de très loin.
        en: Fauvel has taken the stairs. “Ask at the wash-house!” he calls, from a long way off.
      - when: not gone fauvel
        fr: >-
          Fauvel contemple le plafond. « Fauvel a glissé », annonce-t-il. Puis, plus bas : « Que voulez-vous
          savoir ? »
        en: >-
          Fauvel contemplates the ceiling. “Fauvel slipped,” he announces. Then, more quietly: “What do you want to
          know?”
        mark: [owes, scarred]
    defeat:
      fr: >-
        Vous rouvrez les yeux sur une table. Fauvel vous évente avec son chapeau, épouvanté. « Ne mourez pas ! Pas
        vous aussi ! Je dirai tout. »
      en: >-
        You open your eyes on a table. Fauvel is fanning you with his hat, aghast. “Don't die! Not you as well! I'll
        tell you everything.”
      mark: [owes, scarred]
      tick: [dawn, dawn]
    flight:
      fr: >-
        Vous sortez sous les huées. « Allez donc pêcher au lavoir ! » crie Fauvel. « On y prend de drôles
        d'oiseaux ! »
      en: >-
        You leave to jeers. “Go and fish at the wash-house!” Fauvel calls. “There are odd birds to be caught there!”
      mark: scarred
      tick: dawn
      go: square
    surrender:
      fr: >-
        Personne ne s'était jamais rendu à Fauvel. Il en est si ému qu'il paie à boire, beaucoup, et ne peut plus
        rien vous refuser.
      en: >-
        Nobody has ever surrendered to Fauvel before. He is so moved that he buys the drinks, a great many, and can
        refuse you nothing.
      mark: [owes, scarred]
      tick: dawn

  - id: ordeal
    intro:
      - when: field
        fr: >-
          Le bâton blanc s'abaisse. Roque comptait se laisser faire, mais au premier froissement du fer, cinquante
          ans de salle se réveillent dans son bras. Il en a l'air navré.
        en: >-
          The white staff drops. Roque meant to let it happen, but at the first whisper of steel, fifty years of the
          fencing hall wake in his arm. He looks very sorry about it.
      - when: not field
        fr: « Avant le dessert ? » Il soupire, et décroche une rapière du mur.
        en: “Before the pudding?” He sighs, and takes a rapier down from the wall.
    things: &at_hand
      - id: lantern
        name: {fr: la lanterne, en: the lantern, gender: f, aliases: [lampe, lamp]}
        properties: [burning, fragile]
      - id: bench
        name: {fr: le banc, en: the bench, gender: m, aliases: [siège, chaise, seat, chair]}
        properties: [heavy]
      - id: drape
        name: {fr: le drap noir, en: the black drape, gender: m, aliases: [drap, tenture, drape, cloth, curtain]}
        properties: [hanging, binding]
      - id: sand
        name: {fr: le sable, en: the sand, gender: m, aliases: [terre, poussière, dirt, dust]}
        properties: [loose]
    fighters: [{id: roque}]
    spared: roque
    victory:
      - when: gone roque
        fr: >-
          Roque a rompu le combat, et sa parole avec. Vous le retrouvez au bord du fleuve, cherchant une barque à
          tâtons.
        en: >-
          Roque has broken off the fight, and broken his word with it. You find him by the river, groping for a
          boat.
        mark: took_roque
        go: river
      - when: field
        fr: >-
          Roque est à terre, sa rapière hors d'atteinte. « Très joli », souffle-t-il, et il écarte lui-même sa
          chemise. Le bâton blanc ne s'est pas relevé : rien n'est jugé tant que vous n'avez pas conclu.
        en: >-
          Roque is down, his rapier out of reach. “Very pretty,” he breathes, and opens his own shirt. The white
          staff has not been raised: nothing is judged until you finish it.
        mark: at_mercy
      - when: not field
        fr: >-
          « Sans témoins, cela ne compte pas », dit-il en se hissant sur sa chaise. « Il faudra tout recommencer
          demain. »
        en: >-
          “Without witnesses it does not count,” he says, hauling himself into his chair. “We shall have to do it
          all again tomorrow.”
        mark: scarred
    defeat:
      - {when: field, mark: beaten, go: forfeit}
      - fr: Il vous panse lui-même, à tâtons. « Demain, tâchez de faire mieux. Je compte sur vous. »
        en: He bandages you himself, by touch. “Do try to do better tomorrow. I am counting on you.”
        mark: scarred
        tick: dawn
    flight:
      - {when: field, go: river}
      - fr: « À demain ! » lance-t-il vers la porte, ou à peu près.
        en: “Until tomorrow!” he calls towards the door, more or less.
        mark: scarred
        go: square
    surrender:
      - {when: field, go: forfeit}
      - fr: « Pas de ça demain », dit-il sévèrement, et il se rassied.
        en: “None of that tomorrow,” he says sternly, and sits down again.

  - id: reckoning
    intro:
      fr: Lorme plie son mouchoir, ôte son habit, et tombe en garde. Il a toujours laissé croire qu'il tirait mal.
      en: >-
        Lorme folds his handkerchief, takes off his coat, and comes on guard. He has always let it be thought that
        he fences badly.
    things: *at_hand
    fighters: [{id: lorme}]
    spared: lorme
    victory:
      - {when: [field, spoke_out], mark: lorme_fell, go: daylight}
      - when: groove
        fr: >-
          Vous vous penchez sur lui et lui parlez à l'oreille : on roue les empoisonneurs, on bannit seulement les
          duellistes. Qu'il choisisse ce qu'il a été, et qu'un certain nom ne passe jamais ses lèvres. Il demande
          une plume.
        en: >-
          You bend over him and speak in his ear: poisoners are broken on the wheel, duellists only banished. Let
          him choose which he was, and let a certain name never pass his lips. He asks for a pen.
        mark: [confessed, lorme_fell]
      - {when: [groove, told], go: daylight}
      - {when: groove, go: mercy}
      - fr: >-
          Des valets emportent le chevalier. Il laisse derrière lui son étui à épées, qui s'est ouvert en tombant.
          L'une des deux lames porte une rainure, pleine d'une gomme brune.
        en: >-
          Footmen carry the chevalier away. He leaves behind his sword case, which has burst open. One of the two
          blades has a groove in it, full of brown gum.
        mark: [lorme_out, scarred]
        reveal: groove
        give: grooved
        close: whose_blade
        leave: lorme
    defeat:
      - when: [field, told, groove]
        fr: >-
          Vous tombez. Quelqu'un ramasse votre arme : Blanche a retroussé ses jupes de deuil. « L'accusatrice ne
          peut combattre l'accusé. Rien n'est dit du cousin. » Il lui faut quatre secondes.
        en: >-
          You fall. Somebody picks up your weapon: Blanche has kilted up her mourning. “The accuser may not fight
          the accused. It says nothing about cousins.” It takes her four seconds.
        mark: lorme_fell
        go: daylight
      - {when: field, mark: beaten_by_lorme, go: forfeit}
      - fr: « Les nerfs, la veille d'un combat », explique Lorme aux valets qui vous déposent sur la place.
        en: “Nerves, on the eve of a fight,” Lorme explains to the footmen who put you down in the square.
        mark: scarred
        tick: [dawn, dawn]
        go: square
    flight:
      - {when: field, go: river}
      - fr: "Vous sautez par la fenêtre. Personne ne vous poursuit : on a besoin de vous à l'aube."
        en: "You leave by the window. Nobody gives chase: you are needed at dawn."
        mark: scarred
        tick: dawn
        go: square
    surrender:
      - fr: « N'en parlons plus », dit Lorme en remettant son habit. « Vous avez un vieillard à tuer. »
        en: “We'll say no more about it,” says Lorme, putting his coat back on. “You have an old man to kill.”
        mark: scarred
        tick: dawn

scenes:
  - id: inn
    name:
      fr: l'auberge du Cygne muet
      en: the Mute Swan
      gender: f
      aliases: [auberge, taverne, Cygne, Swan, souper, inn, tavern, pub, supper]
    text:
      fr: >-
        La salle est vide, à part une table près du feu : deux couverts, une anguille au vin, une carafe. L'accusé
        est prisonnier sur parole, et personne ne garde la porte. Un paquet ficelé attend sur le banc.
      en: >-
        The room is empty but for one table by the fire: two places laid, an eel stewed in wine, a decanter. The
        accused is a prisoner on his word, and nobody guards the door. A parcel tied with string waits on the bench.
    enter:
      fr: >-
        Maître Roque s'est levé au bruit de vos pas. Dans votre poche, la bourse des Sarrance pèse un peu plus que
        tout à l'heure.
      en: >-
        Master Roque has risen at the sound of your step. In your pocket, the Sarrance purse weighs a little more
        than it did.
      give: purse
      open: why_silent
    people: roque
    things:
      - id: table
        name:
          fr: la table
          en: the table
          gender: f
          aliases: [carafe, verre, vin, anguille, couverts, feu, decanter, glass, wine, eel, fire]
        about:
          fr: >-
            Chaque objet est à un empan du suivant, au cordeau. Quand Roque verse le vin, il glisse un doigt dans le
            verre pour savoir où s'arrêter. Vous déplacez le sel ; sa main se referme sur rien.
          en: >-
            Each object stands exactly a span from the next. When Roque pours, he hooks a finger into the glass to
            know when to stop. You move the salt; his hand closes on nothing.
          reveal: blind
      - id: parcel
        name: {fr: le paquet, en: the parcel, gender: m, aliases: [colis, ficelle, banc, package, string, bench]}
        about:
          fr: >-
            Deux petits fleurets d'enfant, mouchetés de liège. L'étiquette dit, d'une écriture qui déborde : « Pour
            Blanche, quand elle ne me haïra plus. Sinon, pour le feu. »
          en: >-
            Two little foils, child's size, tipped with cork. The label says, in writing that runs off the edge:
            “For Blanche, when she has stopped hating me. Failing that, for the fire.”
    deeds:
      - id: sup
        label: {fr: Faire honneur au souper, en: Do justice to the supper}
        says: [je m'attable et j'attaque l'anguille, je trinque avec le vieux maître,
          je goûte le plat tant qu'il est chaud, je casse la croûte avec lui, je me sers du vin et vide mon verre,
          j'accepte de partager son repas, I sit down and tuck into the eel, I raise my glass to my host,
          might as well grab a bite, I dine with the old man, I pour myself some wine and drink,
          I take the chair he offers and clear my plate]
        hidden: true
        words: [manger, boire, souper, trinquer, asseoir, goûter, eat, drink, dine, toast, sit, taste]
        success:
          fr: >-
            L'anguille est parfaite. Roque lève son verre « aux absents », et vous parlez de tout, sauf de demain.
            Il y a longtemps que vous n'aviez eu aussi bonne compagnie. C'est très contrariant.
          en: >-
            The eel is perfect. Roque drinks to absent friends, and you talk of everything but tomorrow. It is a
            long time since you had such good company. This is most inconvenient.
    exits:
      - to: square
        label: {fr: Sortir sur la place, en: Step out into the square}
        words: [sortir, dehors, ville, leave, out, outside, town]

  - id: square
    name:
      fr: la place des Masques
      en: Maskers' Square
      gender: f
      aliases: [place, rue, ville, square, street, town]
    text:
      fr: >-
        Le carnaval pourrit dans les ruisseaux. Une fenêtre veille à l'hôtel de Sarrance, une autre à la chapelle ;
        une forge rougeoie sous les arcades. Des marches descendent au lavoir, et l'on entend rouler des dés dans un
        tripot. Au bout de la rue, des charpentiers dressent la lice.
      en: >-
        Carnival is rotting in the gutters. One window is awake at the Sarrance mansion, another in the chapel; a
        forge glows under the arcade. Steps go down to the wash-house, and dice rattle in a gaming den. At the end
        of the street, carpenters are putting up the lists.
    things:
      - id: gutters
        name:
          fr: les ruisseaux
          en: the gutters
          gender: m
          aliases: [carnaval, masques, confettis, carnival, masks, confetti]
        hidden: true
        about:
          fr: >-
            Des loups, des lunes, des nez de carton. Pendant une nuit, personne à Valserre n'a su à qui il avait
            affaire.
          en: >-
            Half-masks, moons and pasteboard noses. For one night, nobody in Valserre knew who they were dealing
            with.
      - id: carpenters
        name:
          fr: les charpentiers
          en: the carpenters
          gender: m
          aliases: [ouvriers, charpentier, workmen, carpenter]
        hidden: true
        about:
          fr: >-
            Ils ont fini la tribune et commencé le cercueil. On leur a donné les mesures d'avance : Roque est passé
            lui-même.
          en: >-
            They have finished the stand and started on the coffin. They had the measurements in advance: Roque
            called in himself.
    deeds:
      - id: hail_carpenters
        label: {fr: Parler aux charpentiers, en: Talk to the carpenters}
        says: ["Holà, braves gens, vous travaillez bien tard !", "Vous connaissez maître Roque, vous autres ?",
          "Dites, les gars, que raconte-t-on sur ce meurtre ?", j'aborde les ouvriers qui montent la lice,
          je demande aux menuisiers ce qu'ils savent, je taille une bavette avec les hommes au marteau,
          "Evening, lads, what are you building?", "You with the hammer, do you think Roque did it?",
          "Heard any gossip while putting up that stand?", I strike up a conversation with the workmen,
          I ask the builders about tomorrow's duel, I call out to the men raising the lists]
        hidden: true
        verb: talk
        on: carpenters
        success:
          fr: >-
            « Roque ? Il a appris l'épée à mon père. » Le marteau reprend. « Le petit est à la chapelle. Si j'avais
            quelqu'un à tuer, j'irais d'abord voir pourquoi. »
          en: >-
            “Roque? He taught my father the sword.” The hammer starts again. “The boy's in the chapel. If I had
            somebody to kill, I'd go and see why first.”
    exits:
      - to: chapel
      - to: manor
      - to: washhouse
      - to: den
        then:
          - when: [heard_of_fauvel, not den]
            fr: "Inutile de demander où trouver Fauvel : on l'entend de la rue."
            en: "No need to ask where Fauvel is: you can hear him from the street."
      - to: forge
      - to: inn
      - to: field
        label: {fr: "Clore l'enquête et gagner le pré, à l'aube", en: End your inquiries and take the field at dawn}
        then:
          fr: Vous dormez ce qui reste de nuit sous un porche, d'un œil.
          en: You sleep away what is left of the night in a doorway, with one eye open.
          rest: night

  - id: chapel
    name: {fr: la chapelle, en: the chapel, gender: f, aliases: [église, morgue, church]}
    text:
      fr: >-
        Aubin de Sarrance repose entre quatre cierges, dans un habit trop sérieux pour lui. Ses affaires sont pliées
        sur un prie-Dieu.
      en: >-
        Aubin de Sarrance lies between four candles, in a coat too serious for him. His belongings are folded on a
        prayer stool.
    enter:
      fr: Dans l'ombre, quelque chose craque. C'est une religieuse, et c'est une noix.
      en: Something cracks in the shadows. It is a nun, and a walnut.
    people: perpetue
    things:
      - id: body
        name:
          fr: le corps
          en: the body
          gender: m
          aliases: [Aubin, cadavre, mort, blessure, poignet, corpse, dead man, wound, wrist]
        about:
          - fr: >-
              Vingt-deux ans. La plaie du cœur est nette, pâle, sans une meurtrissure : elle n'a pas saigné. Au
              poignet droit, en revanche, une égratignure de rien du tout a noirci les veines jusqu'au coude.
            en: >-
              Twenty-two years old. The wound in the heart is neat and pale, with no bruising: it never bled. On the
              right wrist, though, a mere nothing of a scratch has blackened the veins to the elbow.
            reveal: venom
          - {when: not groove, open: whose_blade}
      - id: belongings
        name:
          fr: les affaires d'Aubin
          en: Aubin's belongings
          gender: f
          aliases: [affaires, vêtements, habit, prie-Dieu, bottes, belongings, clothes, coat, boots, stool]
        about:
          fr: >-
            Des bottes bourrées de papier, pour se grandir. Une bourse vide. Et, prise dans le col, une longue plume
            grise, comme on en colle aux masques.
          en: >-
            Boots stuffed with paper, to make him taller. An empty purse. And, caught in the collar, a long grey
            feather of the kind that is glued to masks.
      - id: tapers
        name: {fr: les cierges, en: the candles, gender: m, aliases: [cierge, bougies, candle]}
        hidden: true
        about: {fr: De la belle cire. C'est l'accusé qui les a payés., en: Good wax. The accused paid for them.}
    exits:
      - to: square
        words: [sortir, dehors, leave, out, outside]

  - id: manor
    name:
      fr: l'hôtel de Sarrance
      en: the Sarrance mansion
      gender: m
      aliases: [hôtel, manoir, maison, demeure, chez Blanche, manor, mansion, Blanche's]
    text:
      fr: >-
        On a voilé les miroirs du grand salon, mais pas le portrait des deux enfants. Sur une console, près de la
        porte, repose un long étui à épées.
      en: >-
        The mirrors in the drawing room have been veiled, but not the portrait of the two children. On a side table
        by the door lies a long sword case.
    enter:
      fr: >-
        Blanche de Sarrance se tient à la fenêtre. Son cousin, le chevalier de Lorme, lui prépare une tisane qu'elle
        ne boira pas.
      en: >-
        Blanche de Sarrance stands at the window. Her cousin, the Chevalier de Lorme, is making her a tisane that
        she will not drink.
    people: [blanche, lorme]
    things:
      - id: portrait
        name:
          fr: le portrait
          en: the portrait
          gender: m
          aliases: [tableau, enfants, painting, picture, children]
        about:
          fr: >-
            Elle a huit ans et brandit un fleuret ; il en a onze et fait le mort, un œil ouvert. Sur l'arbre de
            famille peint derrière eux, il ne reste qu'un autre rameau : Lorme. Dans le cadre, quelqu'un a coincé
            une liasse de factures à ce nom.
          en: >-
            She is eight, and brandishes a foil; he is eleven, and plays dead with one eye open. The family tree
            painted behind them has only one other twig: Lorme. Somebody has wedged a sheaf of bills in that name
            behind the frame.
          reveal: heir
      - id: case
        name:
          fr: l'étui à épées
          en: the sword case
          gender: m
          aliases: [étui, console, coffret, case, side table]
        hidden: true
        about:
          fr: Du cuir neuf, au chiffre de Lorme, et une serrure bien sérieuse pour deux épées.
          en: New leather with Lorme's monogram, and a very serious lock for two swords.
      - id: cup
        name: {fr: la tisane, en: the tisane, gender: f, aliases: [tasse, infusion, tea, cup]}
        hidden: true
        about:
          fr: Du tilleul. Rien que du tilleul, ce soir.
          en: Lime flower. Nothing but lime flower, tonight.
      - id: mirrors
        name: {fr: les miroirs, en: the mirrors, gender: m, aliases: [miroir, voiles, mirror, veils]}
        hidden: true
        about:
          fr: L'un des voiles a été arraché, puis remis. Le frère et la sœur se ressemblaient beaucoup.
          en: One of the veils has been torn down, then put back. Brother and sister were very much alike.
    deeds:
      - id: open_case
        label: {fr: Ouvrir discrètement l'étui à épées, en: Open the sword case on the quiet}
        says: [je crochète la serrure du coffret, je soulève le couvercle de l'étui pendant qu'ils regardent ailleurs,
          je force le fermoir avec ma dague, je fouille en douce la boîte aux rapières,
          je subtilise les lames de Lorme sur la console, je trafique le verrou pour voir ce qu'il y cache,
          I pick the lock while Lorme fusses over the tisane, I ease the lid up to get at the blades,
          jimmy the long leather box with my dagger, I secretly search the case by the door,
          I try to swipe the chevalier's rapiers, I work the clasp loose when nobody is watching]
        when: not grooved
        words: [étui, épées, rapières, console, serrure, crocheter, fouiller, voler, case, swords, rapiers, lock,
          pick, search, steal]
        test:
          feat: tinker
          helps:
            - when: groove or venom
              why: {fr: vous savez quoi chercher, en: you know what to look for}
            - when: lorme_out
              why: {fr: personne ne le surveille, en: nobody is watching it}
          gain: {fr: vous voyez ce qu'il contient, en: you see what is inside}
          risk: {fr: la serrure vous coûte du temps et du sang, en: the lock costs you time and blood}
        success:
          fr: >-
            Deux rapières jumelles, au chiffre de Lorme. Presque jumelles : à la pointe de l'une court une rainure,
            pleine d'une gomme brune. Vous l'escamotez en la tenant très loin de vos jambes.
          en: >-
            Twin rapiers, with Lorme's monogram. Almost twins: at the point of one runs a groove, full of brown gum.
            You spirit it away, holding it well clear of your legs.
          reveal: groove
          give: grooved
          close: whose_blade
        failure:
          fr: >-
            La serrure tient bon. Il faut prendre congé, attendre dans la cour, et revenir par une fenêtre qui vous
            ouvre l'avant-bras. Mais l'une des deux rapières de Lorme valait la peine : sa pointe est creusée, et
            pleine d'une gomme brune.
          en: >-
            The lock holds. You have to take your leave, wait in the yard, and come back through a window that lays
            your forearm open. But one of Lorme's two rapiers was worth it: its point is grooved, and full of brown
            gum.
          mark: scarred
          reveal: groove
          give: grooved
          close: whose_blade
          hurt: 1
          tick: [dawn, dawn]
    exits:
      - to: square
        words: [sortir, dehors, leave, out, outside]

  - id: washhouse
    name:
      fr: le lavoir
      en: the wash-house
      gender: m
      aliases: [marches, quai, lieu du crime, washhouse, laundry, steps, crime scene]
    text:
      fr: >-
        Un toit bas, un bassin noir, et le fleuve qui passe derrière. Personne n'a lavé ici depuis trois jours : la
        vase a gardé toutes les traces. Une barque tire sur sa corde. Quelque chose de pâle est accroché sous la
        roue du moulin voisin.
      en: >-
        A low roof, a black basin, and the river going by behind. Nobody has washed here for three days, and the mud
        has kept every mark. A boat tugs at its rope. Something pale is caught under the wheel of the mill next
        door.
    things:
      - id: tracks
        name:
          fr: les traces
          en: the footprints
          gender: f
          aliases: [vase, boue, empreintes, sol, bassin, pas, mud, marks, tracks, ground, basin]
        about:
          fr: >-
            Un duel : de petits pieds qui attaquent à merveille, de grandes bottes qui s'offrent au coup. Un témoin,
            à l'écart. Les petits pieds repartent en dansant. Les bottes font dix pas et titubent. Un dernier venu
            s'est agenouillé là, longtemps. Il n'y a de sang nulle part.
          en: >-
            A duel: small feet that attack beautifully, big boots that walk onto the point. A second, standing
            apart. The small feet go off dancing. The boots take ten steps and stagger. A latecomer knelt here, for
            a long time. There is no blood anywhere.
      - id: wheel
        name:
          fr: la roue du moulin
          en: the mill wheel
          gender: f
          aliases: [roue, moulin, chose pâle, fleuve, wheel, mill, pale thing, river]
        about:
          - fr: >-
              Un long bec de carton : un masque de héron, jeté au fleuve par quelqu'un qui visait mal. Il faudrait
              grimper sur les aubes, ou trouver une perche ; les laveuses en ont laissé contre le mur.
            en: >-
              A long pasteboard beak: a heron mask, thrown at the river by somebody with poor aim. You would have to
              climb out on the paddles, or find a pole; the washerwomen have left some against the wall.
          - {when: not swap, open: who_heron}
      - id: boat
        name: {fr: la barque, en: the boat, gender: f, aliases: [bateau, corde, rames, rope, oars, skiff]}
        about:
          fr: Deux rames, pas de cadenas. À l'aube, on serait à six lieues d'ici.
          en: Two oars and no padlock. By dawn one could be six leagues off.
    deeds:
      - id: climb_wheel
        label: {fr: Grimper sur la roue pour décrocher l'objet, en: Climb out on the wheel and get the thing}
        says: [j'escalade les aubes du moulin, je me hisse sur la roue pour attraper le masque,
          je crapahute jusqu'au truc pâle, j'avance en équilibre de pale en pale, je monte le chercher à mains nues,
          je m'agrippe au bois mouillé et vais récupérer la chose, I clamber over the paddles to reach it,
          I scale the mill wheel, shin up there and grab the mask, "I edge out above the water, hand over hand",
          I haul myself up to fetch the pale thing, I scramble onto the wheel and pull it free]
        on: wheel
        when: not mask
        words: [grimper, décrocher, attraper, masque, climb, fetch, grab, mask]
        test:
          feat: climb
          gain: {fr: vous le rapportez à pied sec, en: you bring it back dry-shod}
          risk: {fr: vous le rapportez à la nage, en: you swim back with it}
        success: &fished
          - fr: >-
              C'est un masque de héron. Trop large pour celui qui l'a porté, il a été resserré avec un ruban. Le
              ruban est brodé : A. de S.
            en: >-
              It is a heron mask. Too big for whoever wore it last, it has been taken in with a ribbon. The ribbon
              is embroidered: A. de S.
            reveal: swap
            give: mask
            close: who_heron
        failure:
          fr: >-
            La roue se souvient qu'elle est une roue. Vous faites un tour complet, dont la moitié sous l'eau, et
            regagnez la rive très loin en aval, un masque de héron entre les dents. Son ruban est brodé : A. de S.
          en: >-
            The wheel remembers that it is a wheel. You go all the way round, half of it under water, and reach the
            bank far downstream with a heron mask in your teeth. Its ribbon is embroidered: A. de S.
          mark: scarred
          reveal: swap
          give: mask
          close: who_heron
          hurt: 1
          tick: dawn
      - id: fish
        label: {fr: Repêcher l'objet avec une perche, en: Fish the thing out with a pole}
        says: [j'attrape le masque au bout d'une gaffe, je prends un bâton de laveuse pour le décrocher,
          je ramène la chose pâle depuis la berge avec une tige, je harponne le machin sans me mouiller,
          je tends une longue branche sous la roue, je me sers d'une rame pour l'attirer vers moi,
          I hook the mask with a long stick, I borrow a washerwoman's pole to reach it,
          snag it from the bank with an oar, I poke it loose with a rod and drag it in,
          I use a boathook so I needn't climb, I reel the pale thing in with a branch]
        hidden: true
        when: not mask
        words: [perche, gaffe, bâton, repêcher, pêcher, pole, stick, hook, fish]
        success: *fished
    exits:
      - to: square
        words: [remonter, sortir, leave, up]
      - to: river
        label:
          fr: Prendre la barque et quitter Valserre pour de bon
          en: Take the boat and leave Valserre for good

  - id: den
    name:
      fr: le tripot
      en: the gaming den
      gender: m
      aliases: [cabaret, bouge, maison de jeu, den, gambling den, casino]
    text:
      fr: >-
        Six marches sous la rue, une cave enfumée où le carnaval refuse de finir. Des arlequins ronflent sous le
        lustre. Sur la table du fond traînent trois dés et une ardoise.
      en: >-
        Six steps below the street is a smoky cellar where carnival refuses to end. Harlequins snore under the
        chandelier. On the far table lie three dice and a slate.
    enter:
      fr: "Un grand escogriffe emplumé y joue tout seul, et perd. On vous souffle son nom : Fauvel."
      en: "A long, befeathered fellow is playing there by himself, and losing. Somebody whispers his name: Fauvel."
    people: fauvel
    things:
      - id: bones
        name: {fr: les dés, en: the dice, gender: m, aliases: [dé, table, die]}
        about:
          fr: >-
            Vous en faites rouler un, distraitement. Six. Encore six. Il suffirait de les avoir en main au bon
            moment.
          en: You roll one idly. Six. Six again. It would only be a matter of holding them at the right moment.
          mark: loaded_dice
      - id: slate
        name: {fr: l'ardoise, en: the slate, gender: f, aliases: [dettes, debts]}
        about:
          fr: >-
            Les dettes de la maison. En tête, souligné trois fois : « Lorme, 4 000 écus. Paiera sur héritage. » La
            mention date d'avant le carnaval.
          en: >-
            The debts of the house. At the top, underlined three times: “Lorme, 4,000 crowns. Will pay on
            inheriting.” The entry dates from before carnival.
          reveal: heir
      - id: sleepers
        name:
          fr: les arlequins
          en: the harlequins
          gender: m
          aliases: [dormeurs, clients, lustre, sleepers, chandelier]
        hidden: true
        about:
          fr: Ils dorment là depuis mardi, sous un lustre qui ne tient plus qu'à une corde.
          en: They have been asleep since Tuesday, under a chandelier that hangs by one last rope.
    exits:
      - to: square
        words: [sortir, dehors, leave, out, outside]

  - id: forge
    name:
      fr: la forge
      en: the forge
      gender: f
      aliases: [atelier, armurerie, arcades, smithy, workshop, armoury, arcade]
    text:
      fr: >-
        Cent lames pendent aux poutres et tintent dans l'air chaud. Près de l'enclume, les commandes de l'année sont
        piquées sur un clou.
      en: >-
        A hundred blades hang from the beams, chiming in the hot air. By the anvil, the year's orders are stuck on a
        spike.
    enter:
      fr: À cette heure de la nuit, la fourbisseuse polit une garde qui brille déjà.
      en: At this hour of the night, the swordsmith is polishing a hilt that already shines.
    people: brasc
    things:
      - id: anvil
        name:
          fr: l'enclume
          en: the anvil
          gender: f
          aliases: [lames, établi, outils, poutres, blades, bench, tools, beams]
        about:
          fr: >-
            Tout est rangé, sauf un burin fin comme une aiguille, jeté dans le seau à ferraille. Il est neuf. Il n'a
            servi qu'une fois.
          en: >-
            Everything is in its place except a graver as fine as a needle, thrown in the scrap bucket. It is new.
            It has been used once.
    deeds:
      - id: leaf_orders
        label: {fr: Feuilleter les commandes, en: Leaf through the orders}
        says: [j'épluche les billets piqués sur le clou, je cherche le nom de Lorme dans ses papiers,
          je parcours les bons de la semaine du carnaval, je farfouille dans la paperasse de la forge,
          je consulte le carnet des clients, je lis une à une les factures près de l'enclume,
          I flip through the slips on the spike, I search her records for anything from carnival week,
          dig through the smith's paperwork, I check the receipts for a duelling rapier,
          I read the year's commissions one by one, I hunt for Lorme's name among the tickets]
        when: not order
        words: [commandes, clou, papiers, registre, lire, orders, spike, papers, read]
        test:
          feat: search
          helps:
            - when: her_duel
              why: {fr: vous savez quelle date chercher, en: you know what date to look for}
          gain: {fr: vous trouvez le bon billet, en: you find the right slip}
          risk: {fr: vous les lisez tous pour rien, en: you read them all for nothing}
        success:
          fr: >-
            « Rapière de duel : une rainure à la pointe, invisible. Pour le Mardi gras. Lorme. » On ne creuse une
            pointe que pour y loger quelque chose.
          en: >-
            “Duelling rapier: one groove at the point, not to show. For Shrove Tuesday. Lorme.” A point is grooved
            only so that it will hold something.
          reveal: groove
          give: order
          close: whose_blade
        failure:
          fr: >-
            Quatre cents billets, d'une écriture de forgeron. Vous n'en tirez qu'une chose : la semaine du carnaval,
            on a livré un étui à l'hôtel de Sarrance.
          en: >-
            Four hundred slips, in a blacksmith's hand. You learn only one thing: in carnival week, a sword case was
            delivered to the Sarrance mansion.
          tick: dawn
    exits:
      - to: square
        words: [sortir, dehors, leave, out, outside]

  - id: field
    name:
      fr: le pré
      en: the field
      gender: m
      aliases: [lice, champ clos, duel, jugement, trial, lists, duelling ground, meadow]
    restless: {fr: Toute la ville vous regarde., en: The whole town is watching you.}
    text:
      fr: >-
        Le jour se lève, couleur d'étain. Vingt pas de sable entre quatre cordes, une tribune drapée de noir, et
        tout Valserre derrière, du fard de carnaval encore aux oreilles.
      en: >-
        Day breaks, the colour of pewter. Twenty paces of sand between four ropes, a stand draped in black, and all
        Valserre behind it, carnival paint still in its ears.
    enter:
      - when: not gone roque
        fr: Roque attend en chemise, tourné vers le soleil.
        en: Roque waits in his shirt, facing the sun.
      - when: not gone blanche
        fr: Blanche se tient très droite à côté de la prévôte.
        en: Blanche stands very straight beside the provost.
      - when: not lorme_out
        fr: Lorme a apporté un châle pour sa cousine.
        en: Lorme has brought a shawl for his cousin.
      - when: [witness, not dead perpetue, not gone perpetue]
        fr: Au premier rang, sœur Perpétue casse une noix.
        en: In the front row, Sister Perpetua cracks a walnut.
    people: [provost, roque, blanche, lorme]
    things:
      - id: crowd
        name:
          fr: la foule
          en: the crowd
          gender: f
          aliases: [tribune, sable, cordes, public, stand, sand, ropes, people]
        about:
          fr: >-
            La moitié des hommes ont appris de Roque à tenir une épée. On ne vend pas d'oublies, ce matin, et
            personne n'a amené les enfants.
          en: >-
            Half the men here learnt from Roque how to hold a sword. Nobody is selling cakes this morning, and
            nobody has brought the children.
    deeds:
      - id: cross_swords
        label: {fr: Croiser le fer avec Roque, en: Cross swords with Roque}
        says: ["En garde, maître, défendez-vous !", je salue le vieil homme et j'engage le combat,
          je dégaine et me fends vers l'accusé, j'entre en lice pour honorer mon contrat,
          "allez, qu'on en découse, Roque et moi", j'attaque en quarte comme il l'a demandé,
          I salute the old master and begin the duel, "On guard, Roque, let steel decide",
          I draw and lunge at the accused, let's get this fight over with, I step onto the sand and engage his blade,
          I go through with the trial by combat]
        verb: attack
        on: roque
        again: true
        when: not at_mercy
        words: [duel, combattre, en garde, commencer, fight, begin]
        success: {fight: ordeal}
      - id: strike
        label: {fr: Porter le dernier coup, en: Strike the last blow}
        says: [j'achève le vieil homme, je lui plonge ma lame dans le cœur, je donne le coup de grâce,
          "Pardonnez-moi, maître, dis-je en le transperçant", "j'en finis proprement, sans le faire souffrir",
          "je tue Roque à terre, contrat rempli", I run him through where he lies, finish the old man off,
          I drive my point into his bared chest, I give Roque the quick death he asked for,
          I close my eyes and kill him, I put him out of his misery]
        verb: attack
        on: roque
        when: at_mercy
        words: [achever, tuer, conclure, finish, kill]
        success: {kill: roque}
      - id: lay_down
        label: {fr: "Rendre les armes, au prix de votre honneur", en: "Yield, at the cost of your honour"}
        says: [je jette mon épée dans le sable, Je refuse de tuer cet homme, je déclare forfait devant la prévôte,
          "Brisez ma lame si vous voulez, j'abandonne", je mets un genou à terre et m'avoue vaincue,
          "je laisse tomber, que Roque ait la vie sauve", I drop my sword and surrender,
          "I will not fight him, I concede", I hand my blade to the provost, "Break my sword then, I give up",
          I spare the old man and forfeit the trial, I throw in the towel so Roque goes free]
        words: [rendre, abandonner, refuser, épargner, grâce, déposer, yield, surrender, refuse, spare, lay down]
        success: {go: forfeit}
      - id: speak_out
        label: {fr: Dire devant tous comment Aubin est mort, en: Tell them all how Aubin died}
        says: ["J'ai un fait nouveau : Aubin portait le masque de héron",
          "Écoutez tous, Blanche a blessé son frère sans le savoir",
          "Arrêtez ce combat, madame la prévôte, voici toute la vérité",
          j'expose publiquement ce qui s'est passé au lavoir, je déballe toute l'histoire devant la foule,
          "je présente mes preuves à la juge, sans rien cacher",
          "People of Valserre, Aubin fell in a duel with his sister", "I have a new fact, Provost: the heron was Aubin",
          "Roque is innocent, and here is the whole story", I lay all my evidence before the judge,
          I reveal the mask swap to the whole crowd, "I spill everything in public, Blanche's part included"]
        on: provost
        when: [swap, her_duel]
        words: [vérité, fait nouveau, preuves, accuser, révéler, innocent, truth, new fact, proof, evidence, accuse,
          reveal]
        test:
          feat: persuade
          difficulty: 2
          helps:
            - when: grooved or order
              why: {fr: vous avez une pièce contre Lorme, en: you have an exhibit against Lorme}
            - when: mask or talked
              why: {fr: vous pouvez prouver l'échange des masques, en: you can prove who wore the mask}
            - when: [witness, not dead perpetue, not gone perpetue]
              why: {fr: sœur Perpétue témoigne, en: Sister Perpetua bears witness}
            - when: told
              why: {fr: Blanche confirme, en: Blanche bears you out}
            - when: heir
              why: {fr: vous savez à qui le crime profite, en: you know who stands to gain}
          gain:
            fr: la prévôte arrête le combat, et Blanche entend tout
            en: the provost stops the fight, and Blanche hears everything
          risk:
            fr: Blanche entend tout, et il faudra le prouver par le fer
            en: Blanche hears everything, and it must be proved with steel
        success: {mark: spoke_out, go: daylight}
        failure:
          - when: [groove, not lorme_out]
            fr: >-
              « Un roman », dit Lorme avec douceur, « et qui me diffame. J'en demande raison. » La prévôte ferme les
              yeux, et abaisse son bâton.
            en: >-
              “A romance,” says Lorme gently, “and a slander on me. I demand satisfaction.” The provost shuts her
              eyes, and lowers her staff.
            mark: spoke_out
            fight: reckoning
          - fr: >-
              « Tout cela est faux », dit Roque. C'est le premier mensonge de sa vie, et il le fait très bien. La
              prévôte secoue la tête : le fer décidera. Mais Blanche regarde sa main droite.
            en: >-
              “None of that is true,” says Roque. It is the first lie of his life, and he tells it very well. The
              provost shakes her head: steel must decide. But Blanche is looking at her right hand.
            mark: told
      - id: call_lorme
        label:
          fr: Jeter votre gant à Lorme, sans dire pourquoi
          en: Throw your glove at Lorme, and give no reason
        says: [je gifle le chevalier devant tout le monde, "Lorme, votre habit me déplaît, en garde !",
          je provoque le cousin en duel sous un prétexte futile,
          "C'est vous que je défie, chevalier, et vous savez pourquoi", je flanque mon gantelet à la figure du cousin,
          je demande réparation à Lorme sans m'expliquer, I slap the chevalier across the face,
          "Draw, Lorme, you and I have business first", I challenge the cousin to a duel instead,
          "I demand satisfaction of you, Chevalier, never mind why", I pick a fight with Lorme over nothing,
          I fling my gauntlet at the cousin's feet]
        verb: attack
        on: lorme
        when: [groove, not lorme_out]
        words: [défier, gant, gifler, provoquer, cousin, challenge, glove, slap, call out]
        success:
          fr: >-
            « Pour quel motif ? » demande la prévôte. Vous répondez que son habit vous déplaît. Lorme regarde vos
            yeux, et comprend.
          en: >-
            “On what ground?” asks the provost. You say that you dislike his coat. Lorme looks at your eyes, and
            understands.
          fight: reckoning
      - id: blame_absent
        label:
          fr: Tout mettre sur le compte de Lorme, sans nommer Blanche
          en: Lay it all on Lorme, and leave Blanche out of it
        says: ["Lorme a empoisonné Aubin pour hériter, et lui seul",
          "Le coupable, c'est le cousin, voyez cette lame creusée",
          "Madame la prévôte, le chevalier absent a tout manigancé",
          j'accuse le chevalier en taisant le rôle de Blanche, je colle tout sur le dos du cousin,
          je parle du poison sans dire qui tenait la rapière, "The chevalier alone murdered Aubin, for the inheritance",
          "Provost, your killer is Lorme, and this groove proves it",
          "It was the cousin's poison, and nobody else was involved", I pin the whole thing on Lorme,
          I denounce the cousin but keep quiet about the sister's duel, I tell the judge a version that shields Blanche]
        on: provost
        when: [groove, lorme_out]
        words: [Lorme, accuser, rapière, poison, accuse, blame, rapier]
        success:
          - {when: told, go: daylight}
          - {go: mercy}

  - id: verdict
    name: {fr: Le jugement du fer, en: The judgment of steel}
    ending: true
    experience: 2
    text:
      - when: field
        fr: >-
          « En quarte », murmure Roque. « Merci. » Le bâton blanc se relève : il était donc coupable. La foule s'en
          va sans un cri.
        en: >-
          “In quarte,” Roque murmurs. “Thank you.” The white staff is raised: so he was guilty. The crowd goes home
          without a sound.
      - when: not field
        fr: >-
          Roque meurt entre la table et le feu, quelques heures trop tôt. La prévôte décide que le jugement a eu
          lieu, et qu'elle ne veut plus jamais vous voir.
        en: >-
          Roque dies between the table and the fire, a few hours early. The provost rules that the trial has taken
          place, and that she never wishes to see you again.
      - when: [oath, not told]
        fr: Son serment est tenu. C'est vous qui le portez, à présent, et il est plus lourd qu'il n'en avait l'air.
        en: His oath is kept. You carry it now, and it is heavier than it looked.
      - when: told
        fr: Blanche savait, et vous l'avez tué quand même. Elle vous fait porter le double de la somme, sans un mot.
        en: Blanche knew, and you killed him all the same. She sends you double the fee, with no message.
      - when: not swap
        fr: Vous ne saurez jamais pourquoi il avait l'air si soulagé.
        en: You will never know why he looked so relieved.
      - when: not lorme_out
        fr: >-
          À l'automne, vous apprenez que Blanche de Sarrance s'est éteinte, d'une langueur. Son cousin lui préparait
          lui-même ses tisanes.
        en: >-
          In the autumn you hear that Blanche de Sarrance has died, of a decline. Her cousin made all her tisanes
          himself.
      - fr: Vous ne mangerez plus jamais d'anguille.
        en: You never eat eel again.

  - id: forfeit
    name: {fr: L'acquittement, en: The acquittal}
    ending: true
    text:
      - when: beaten
        fr: >-
          Vous regardez le ciel, du sable plein la bouche. « Oh, non », dit Roque. « Oh, je vous demande pardon. »
          Le fer a parlé : il est innocent.
        en: >-
          You are looking at the sky, with a mouthful of sand. “Oh, no,” says Roque. “Oh, I do beg your pardon.”
          Steel has spoken: he is innocent.
      - when: beaten_by_lorme
        fr: >-
          Lorme essuie sa lame : le fer a dit que vous mentiez. Mais l'accusation n'a plus personne à mettre en
          lice, et la prévôte s'empresse d'acquitter Roque par défaut.
        en: >-
          Lorme wipes his blade: steel has called you a liar. But the accuser has nobody left to put in the field,
          and the provost makes haste to acquit Roque by default.
      - when: [not beaten, not beaten_by_lorme]
        fr: >-
          Vous posez votre arme sur le sable. Un sergent la brise sur son genou, sous les huées : plus personne ne
          louera votre bras à Valserre. Roque est innocent, et furieux.
        en: >-
          You lay your weapon on the sand. A sergeant breaks it over his knee, to jeers: nobody in Valserre will
          hire your arm again. Roque is innocent, and furious.
      - when: [not told, not spoke_out]
        fr: >-
          Blanche passe devant vous sans un regard. Elle vous haïra tous les deux, longtemps, et cela la tiendra
          debout.
        en: Blanche walks past without a glance. She will hate you both for years, and it will keep her on her feet.
      - when: told or spoke_out
        fr: >-
          Blanche traverse la lice et prend le bras du vieil homme. Aucun des deux ne parle. On ne sait pas lequel
          guide l'autre.
        en: >-
          Blanche crosses the sand and takes the old man's arm. Neither speaks. There is no telling which is leading
          the other.
      - when: [groove, not lorme_out]
        fr: >-
          Reste Lorme, et ses tisanes. Vous louez une chambre en face de l'hôtel de Sarrance, et chaque matin, quand
          il ouvre ses volets, vous le saluez.
        en: >-
          That leaves Lorme, and his tisanes. You take a room across from the Sarrance mansion, and every morning,
          when he opens his shutters, you bow.
      - fr: >-
          Le dimanche suivant, un billet vous parvient, d'une écriture qui déborde : « Votre talon, toujours. Venez
          à la salle. Il y aura de l'anguille. »
        en: >-
          Next Sunday a note comes, in writing that runs off the edge: “That heel again. Come to the hall. There
          will be eel.”

  - id: daylight
    name: {fr: Au grand jour, en: Broad daylight}
    ending: true
    experience: 4
    text:
      - fr: >-
          Le héron, le poignet, le serment : au soleil levant, tout Valserre sait. La prévôte casse son bâton blanc
          avec une satisfaction visible. Il n'y aura pas de jugement par le fer.
        en: >-
          The heron, the wrist, the oath: by sunrise all Valserre knows. The provost snaps her white staff with
          visible satisfaction. There will be no trial by steel.
        close: [why_silent, who_heron, whose_blade]
      - when: [groove, not dead lorme, not lorme_fell]
        fr: On arrête Lorme à la porte de la ville. Il a un mouchoir tout prêt, et personne à qui le tendre.
        en: Lorme is arrested at the town gate. He has a handkerchief ready, and nobody to offer it to.
      - when: [lorme_fell, not dead lorme]
        fr: On recoud Lorme avec soin, pour qu'il soit présentable à son procès.
        en: Lorme is sewn up with care, so as to be presentable at his trial.
      - when: [groove, dead lorme]
        fr: Lorme est enterré hors les murs. Seuls ses créanciers le pleurent.
        en: Lorme is buried outside the walls. Only his creditors weep.
      - when: [not groove, not lorme_out]
        fr: >-
          Mais nul ne peut dire pourquoi une égratignure a tué, et le soupçon reste sur Blanche. Elle entre au
          couvent. Son cousin, très affecté, accepte d'administrer les terres.
        en: >-
          But nobody can say why a scratch should kill, and the suspicion settles on Blanche. She enters a convent.
          Her cousin, much affected, agrees to manage the estate.
      - when: told
        fr: >-
          Blanche l'a su de vous avant les autres, et elle a pu l'entendre debout. Elle va droit à Roque. « Vous
          m'auriez laissée vous tuer. » « Oui, mademoiselle. » Alors, enfin, elle pleure.
        en: >-
          Blanche had it from you before the others, and was able to hear it standing. She goes straight to Roque.
          “You would have let me kill you.” “Yes, mademoiselle.” Then, at last, she weeps.
      - when: not told
        fr: >-
          Blanche l'a appris en même temps que les poissonnières. Elle n'a pas crié. Elle ne touchera plus une épée,
          et Roque, qui vous doit la vie, ne vous le pardonnera pas.
        en: >-
          Blanche learnt it at the same moment as the fishwives. She did not cry out. She will never touch a sword
          again, and Roque, who owes you his life, will not forgive you.
      - when: [told, groove]
        fr: >-
          Au printemps, la salle d'armes rouvre. Un vieil homme écoute les assauts et corrige les talons ; une jeune
          femme en noir lui prête ses yeux. Toutes les pointes y sont mouchetées. Elle les vérifie elle-même.
        en: >-
          In spring the fencing hall reopens. An old man listens to the bouts and corrects people's heels; a young
          woman in black lends him her eyes. Every point there wears a button. She checks them herself.

  - id: mercy
    name: {fr: Le pieux mensonge, en: The kind lie}
    ending: true
    experience: 4
    text:
      - when: confessed
        fr: >-
          « Moi, Gaspard de Lorme, j'ai tué mon cousin en duel, seul, et laissé accuser un innocent. » À l'aube, la
          prévôte lit deux fois, vous regarde par-dessus son mouchoir, et choisit d'y croire. Lorme passe la
          frontière avant midi. Il méritait la roue ; c'est le prix de son silence.
        en: >-
          “I, Gaspard de Lorme, killed my cousin in a duel, alone, and let an innocent man be accused.” At dawn the
          provost reads it twice, looks at you over her handkerchief, and chooses to believe it. Lorme is across the
          border by noon. He deserved the wheel; that is the price of his silence.
      - when: not confessed
        fr: >-
          Vous parlez de la rainure, du poison et de l'héritage. Vous ne dites pas qui tenait la rapière, et Lorme
          n'est pas là pour le dire. La prévôte remarque le trou dans votre histoire, et l'enjambe.
        en: >-
          You speak of the groove, the poison and the inheritance. You do not say who held the rapier, and Lorme is
          not there to say it. The provost notices the hole in your story, and steps over it.
      - fr: >-
          Blanche demande pardon à Roque, à genoux, devant toute la ville. Il a eu, explique-t-il, un égarement de
          vieillard. Par-dessus sa tête, il cherche votre visage, le manque de peu, et s'incline.
        en: >-
          Blanche begs Roque's pardon, on her knees, before the whole town. An old man's wits wander, he explains.
          Over her head he searches for your face, misses it narrowly, and bows.
        close: [why_silent, who_heron, whose_blade]
      - when: her_duel
        fr: >-
          Des années plus tard, vous la croisez, heureuse, un petit Aubin sur la hanche. « Je n'ai jamais revu mon
          héron », dit-elle. Elle vous regarde un peu trop longtemps. Puis elle parle d'autre chose.
        en: >-
          Years later you meet her, happy, with a small Aubin on her hip. “I never saw my heron again,” she says.
          She looks at you a little too long. Then she talks of something else.

  - id: river
    name: {fr: Au fil de l'eau, en: Downstream}
    ending: true
    experience: 2
    text:
      - when: outlaw
        fr: >-
          Ce sang-là, personne ne vous l'avait commandé. Vous gagnez le fleuve avec le guet aux trousses, et votre
          nom sera cloué à toutes les portes de Valserre.
        en: >-
          Nobody hired you to shed that blood. You reach the river with the watch at your heels, and your name will
          be nailed to every gate in Valserre.
      - when: took_roque
        fr: >-
          Roque s'assied à la proue, son paquet sur les genoux. « Un fuyard est coupable, et personne ne cherchera
          plus loin. J'aurais dû y penser. » Il écoute la ville s'éloigner. « Vous ramez comme vous marchez. Nous
          allons avoir du travail. »
        en: >-
          Roque sits in the bow with his parcel on his knees. “A man who runs is guilty, and nobody will look
          further. I should have thought of it.” He listens to the town dwindle. “You row the way you walk. We have
          a great deal of work to do.”
      - when: [not took_roque, not outlaw]
        fr: >-
          Le courant fait presque tout. On trouvera un autre bras, moins curieux ; vous évitez de demander des
          nouvelles, dans les auberges.
        en: >-
          The current does most of the work. They will find another arm, a less curious one; at inns, you take care
          not to ask for news.
      - when: [not lorme_out, not dead blanche]
        fr: Derrière vous, une fenêtre brille encore à l'hôtel de Sarrance. Quelqu'un y prépare une tisane.
        en: Behind you, one window still shines at the Sarrance mansion. Somebody there is making a tisane.
      - fr: Dans les roseaux, un héron vous regarde passer.
        en: Among the reeds, a heron watches you go by.
