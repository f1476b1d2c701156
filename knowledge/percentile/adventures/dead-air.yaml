system: percentile
title: {fr: Le souffle des morts, en: Dead air}
pitch:
  fr: Trois cent douze mineurs sont morts l'an dernier. D'après les compteurs, ils respirent encore.
  en: Three hundred and twelve miners died last year. According to the meters, they are still breathing.
tone: grim
intro:
  fr: >-
    Il y a onze mois, trois cent douze mineurs sont morts dans le Puits Sept. D'après les compteurs, ils respirent
    encore. Or sur Carême, lune sans ciel, chaque bouffée d'air se facture, et la Régie du Souffle ne fait pas
    crédit : à la fin de la nuit, elle ouvrira le puits sur le vide. Elle vous envoie, avec son sceau et un
    formulaire, constater qu'il s'agit d'une fuite.
  en: >-
    Eleven months ago, three hundred and twelve miners died in Shaft Seven. According to the meters, they are still
    breathing. On Lent, a moon with no sky, every lungful goes on somebody's bill, and the Breath Office gives no
    credit: when the night ends it will open the shaft to the void. It has sent you, with its seal and a form, to
    certify that this is a leak.
ambience:
  - fr: Les ventilateurs ralentissent. Tout le monde, un instant, retient son souffle.
    en: The fans slow down. For a moment, everybody holds their breath.
  - fr: Un haut-parleur rappelle que l'effort physique est facturé double.
    en: A loudspeaker points out that exertion is billed at double rate.
  - {fr: "Du givre tombe de la voûte, fin comme de la cendre.", en: "Frost sifts from the roof, fine as ash."}
  - {fr: "Quelque part, on frappe sur un tuyau.", en: "Somewhere, somebody is knocking on a pipe."}
pressure: purge
hero:
  name: Irène Valdec
  gender: f
  pitch:
    fr: Douze ans à la Régie, et pas un compte faux.
    en: Twelve years with the Office, and never a sum wrong.
  health: 14
  armour: 2
  scores: {ws: 40, bs: 45, strength: 30, toughness: 40, agility: 40, intelligence: 45, willpower: 35, perception: 45, fellowship: 50}
  talents: [dodge, stun, swift_attack]
  gear: [pistol, sword, medkit, cloak]
  holding: [pistol, sword]

profiles:
  company_guard:
    profile: ordinary
    name: {fr: le vigile, en: the guard, gender: m, aliases: [garde, sentinelle, soldat, watchman, sentry]}
    health: 5
    armour: 0
    scores: {ws: 25}
    gear: [club]

clocks:
  - id: purge
    name: {fr: La purge, en: The purge}
    size: 10
    full:
      - {when: not freed, go: silence}
      - when: freed
        fr: "Le sol tremble : la Régie vient d'ouvrir le Puits Sept sur le vide. Il n'y reste que des paillasses."
        en: >-
          The floor shudders: the Office has just opened Shaft Seven to the void. There is nothing left in it but
          bedding.

threads:
  - id: who_breathes
    name: {fr: "Qui respire dans le Puits Sept ?", en: "Who is breathing in Shaft Seven?"}
  - id: way_out
    name: {fr: Les faire sortir avant la purge, en: Get them out before the purge}
  - id: errand
    name: {fr: Porter à Joss la dent de sa fille, en: Take Joss his daughter's tooth}
  - id: who_pays
    name: {fr: "Qui paiera onze mois d'air ?", en: "Who will pay for eleven months of air?"}

secrets:
  - id: alive
    text: {fr: Les mineurs du Puits Sept sont vivants., en: The miners of Shaft Seven are alive.}
  - id: slag
    text: {fr: Les urnes des mineurs ne contiennent que du mâchefer., en: The miners' urns hold nothing but slag.}
  - id: scheme
    text:
      fr: >-
        Il n'y a pas eu d'accident. L'intendant Vauquelin a déclaré l'équipe morte pour la faire travailler sans
        salaire, et il en tient le compte dans un registre noir.
      en: >-
        There was no accident. Steward Vauquelin declared the shift dead so as to work it without wages, and he
        keeps the figures in a black ledger.
  - id: last_ones
    text:
      fr: Les mineurs croient que la colonie a péri, et qu'il n'y a que le vide derrière leur porte.
      en: The miners believe that the colony has perished, and that there is only vacuum behind their door.
  - id: debt
    text:
      fr: >-
        Un mort rendu à la vie doit tout son air en retard, et sa famille avec lui. Seule une preuve écrite de
        fraude reporte la dette sur le fraudeur.
      en: >-
        Anyone restored to life owes all their back air, and so does their family. Only written proof of fraud moves
        the debt to the culprit.
  - id: duct
    text:
      fr: Derrière les urnes de l'ossuaire, une gaine d'aération descend au Puits Sept.
      en: Behind the urns in the ossuary, an air duct runs down to Shaft Seven.
  - id: free_air
    text:
      fr: Nul ne contrôle la barge funéraire, et sa route frôle Relevailles, un monde où l'air est gratuit.
      en: Nobody inspects the funeral barge, and its course passes Candlemas, a world where air is free.
  - id: soup_run
    text:
      fr: Chaque nuit, une cuve de trois cents rations quitte la cantine par un monte-plats, vers le bas.
      en: Every night a vat of three hundred rations leaves the canteen by a service lift, going down.

items:
  - id: seal
    name:
      fr: le sceau de la Régie
      en: the Office seal
      gender: m
      aliases: [sceau, tampon, insigne, mandat, formulaire, seal, stamp, badge, warrant, form]
    about:
      fr: Un poumon de laiton, gros comme le poing. Ce qu'il tamponne devient vrai.
      en: A brass lung the size of a fist. Whatever it stamps becomes true.
  - id: tooth
    name: {fr: la dent de lait, en: the milk tooth, gender: f, aliases: [dent, quenotte, tooth]}
    about:
      fr: Pliée dans un ticket d'air daté de la semaine dernière.
      en: Folded in an air coupon dated last week.
  - id: ledger
    name:
      fr: le registre noir
      en: the black ledger
      gender: m
      aliases: [registre, livre de comptes, comptes, preuve, ledger, accounts, book, proof]
    about:
      fr: "Onze mois de minerai tiré d'un puits fermé. Colonne des salaires : néant. Chaque page est paraphée."
      en: "Eleven months of ore from a closed shaft. Under wages: nil. Every page is initialled."
  - id: pass_key
    name: {fr: la clé du sas, en: the airlock key, gender: f, aliases: [clé, clef, passe, key]}
    about:
      fr: Luisante d'usage, pour une porte que personne n'ouvre.
      en: Worn bright, for a door that nobody opens.
  - id: certificates
    name:
      fr: les actes de décès
      en: the death certificates
      gender: m
      aliases: [acte, actes, certificat, certificats, certificate, papers]
    about:
      fr: >-
        Deux actes signés d'avance et datés de demain. L'un est au nom de Livia Sorne, contremaîtresse. L'autre est
        au vôtre.
      en: >-
        Two certificates, signed in advance and dated tomorrow. One is for Livia Sorne, overseer. The other is for
        you.
  - id: lemon
    name: {fr: le citron, en: the lemon, gender: m, aliases: [fruit, agrume]}
    about:
      fr: Cueilli cette nuit. Il sent si fort qu'on se retourne sur votre passage.
      en: Picked tonight. It smells so strong that heads turn as you pass.

people:
  - id: pic
    name:
      fr: Anselme Pic
      en: Anselm Pic
      gender: m
      aliases: [Pic, Anselme, Anselm, releveur, commis, employé, jeune homme, clerk, meter reader, young man]
    about:
      fr: Le releveur de nuit. Vingt ans, de l'encre jusqu'aux coudes, et des ongles rongés au sang.
      en: The night meter reader. Twenty years old, inked to the elbows, nails bitten to the quick.
    manner:
      fr: Parle vite, à petites goulées, pour économiser l'air. Cite le règlement quand il a peur.
      en: Talks fast, in small sips, to save air. Quotes regulations when frightened.
    fighter: {health: 6, armour: 0, gear: [knife], temper: wary}
    greeting:
      fr: >-
        « C'est moi qui ai signalé l'écart. Je croyais qu'on enverrait des secours, moi, avec des pioches. » Il
        regarde derrière vous, au cas où. « Ils ont envoyé un formulaire. »
      en: >-
        “I'm the one who reported it. I thought they'd send a rescue party, you see. With picks.” He looks behind
        you, just in case. “They've sent a form.”
    shrugs:
      - {fr: « Ce n'est pas dans mes colonnes. Pardon. », en: “That's not in my columns. Sorry.”}
      - fr: « Demandez à la cantine. Moi, je ne connais les gens que par leur débit. »
        en: “Try the canteen. I only know people by their flow rate.”
    topics:
      - id: ask_leak
        label: {fr: Demander à Pic si ce peut être une fuite, en: Ask Pic whether it could be a leak}
        says: ["Une simple fuite pourrait-elle expliquer ces chiffres ?",
          "Qu'est-ce qui cloche dans vos relevés, Anselme ?",
          "Entre nous, c'est un tuyau percé ou quelqu'un qui respire ?", je lui demande ce qu'il pense de l'anomalie,
          j'interroge le releveur sur la consommation du Puits Sept, je veux savoir si le compteur peut se tromper,
          "Could the air just be escaping through a crack?", "What do these readings tell you, Pic?",
          "So, kid, dodgy seal or real lungs?", I ask the clerk about the discrepancy he reported,
          I question him on why the shaft still draws air, I get his opinion on the leak theory]
        words: [fuite, écart, anomalie, chiffres, relevés, puits, mineurs, leak, readings, figures, discrepancy,
          shaft, miners]
        success:
          fr: >-
            « Une fuite, c'est régulier. Ça, ça baisse à vingt-deux heures et ça remonte à cinq. » Il avale sa
            salive. « Vous connaissez beaucoup de fuites qui dorment ? Allez voir la docteure Ilvane, à l'ossuaire.
            Elle a signé trois cent douze décès en une nuit, et elle n'a pas dessoûlé depuis. »
          en: >-
            “A leak is steady. This drops at ten at night and picks up at five.” He swallows. “Do you know many
            leaks that sleep? Go and see Doctor Ilvane, in the ossuary. She signed three hundred and twelve deaths
            in one night, and she hasn't been sober since.”
      - id: ask_purge
        label: {fr: Demander à Pic comment arrêter la purge, en: Ask Pic how to stop the purge}
        says: ["Existe-t-il un moyen d'annuler l'ouverture du puits sur le vide ?",
          "Que prévoit le règlement pour suspendre la procédure ?",
          "Aidez-moi, Anselme, comment on empêche ce massacre ?", je lui demande quel article permet un sursis,
          je questionne le commis sur les recours contre la purge, je cherche auprès de lui une faille juridique,
          "Is there any legal way to call this off?", "Who has the authority to cancel the venting?",
          "Come on, Pic, there must be a loophole", I ask the clerk what the regulations allow,
          I ask him how to keep the shaft from being emptied, I quiz him about getting the purge postponed]
        words: [purge, arrêter, annuler, empêcher, règlement, loi, dette, stop, cancel, regulations, law, debt]
        success:
          fr: >-
            « Article 9 : vous contresignez une panne de compteur avec l'intendant. Ou article 40 : le défunt se
            présente en personne au guichet. Mais alors il doit tout son arriéré, sur trois générations. Sauf fraude
            d'un tiers, prouvée par écrit. » Il baisse la voix. « L'article 40 n'a jamais servi. »
          en: >-
            “Article 9: you and the steward countersign a meter fault. Or Article 40: the deceased reports to the
            counter in person. But then he owes all his arrears, to the third generation. Barring fraud by another
            party, proved in writing.” His voice drops. “Article 40 has never been used.”
          reveal: debt
      - id: ask_pipes
        label: {fr: Demander à Pic par où passe l'air du puits, en: Ask Pic how the air gets to the shaft}
        says: ["Par où l'air arrive-t-il jusqu'au fond ?", "Vous auriez un plan de la ventilation ?",
          "Y a pas une gaine par où je pourrais descendre ?", je lui demande où mènent les conduits d'aération,
          je questionne le releveur sur un autre accès au puits, je me fais indiquer le trajet des canalisations,
          "Where does the ventilation for Seven run?", "Is there a duct big enough to crawl through?",
          "Got a map of the vents, Pic?", I ask the clerk for a back way into the mine,
          I have him trace the air supply's route for me, I ask him where the pipes lead]
        when: [ask_leak, not duct]
        words: [gaine, aération, plan, chemin, entrer, descendre, duct, vent, map, way in, route]
        success:
          fr: >-
            Il déplie un plan mou comme un linge. « Par l'ossuaire, derrière les urnes. Mais il y a le Ramoneur,
            là-dedans. Il racle tout ce qui dépasse, et il se guide à l'oreille. Les anciens lui jetaient des
            boulons pour l'envoyer ailleurs. »
          en: >-
            He unfolds a plan gone soft as cloth. “Through the ossuary, behind the urns. But the Sweep's in there.
            It scrapes off anything that sticks out, and it hunts by ear. The old hands used to throw bolts to send
            it elsewhere.”
          reveal: duct
          mark: knows_sweep

  - id: dray
    name:
      fr: le sergent Dray
      en: Sergeant Dray
      gender: m
      aliases: [Dray, sergent, garde, gardes, vigile, sergeant, guard, guards]
    about:
      fr: >-
        Un colosse grisonnant, sanglé dans l'uniforme de la Compagnie. Il tourne le dos à la porte avec beaucoup
        d'application.
      en: A greying slab of a man, strapped into Company uniform. He keeps his back to the door with great care.
    manner:
      fr: Phrases de trois mots. Ne regarde jamais la porte. A honte.
      en: Three-word sentences. Never looks at the door. Ashamed.
    fighter: {health: 9, scores: {ws: 30}, gear: [club]}
    fight: door_fight
    greeting:
      fr: « Puits fermé. Ordre de l'intendant. » Il lit votre sceau, deux fois. « Fermé quand même. »
      en: “Shaft's closed. Steward's orders.” He reads your seal, twice. “Still closed.”
    shrugs:
      - {fr: « Sais pas. Je garde. », en: “Wouldn't know. I guard.”}
      - {fr: « Voyez l'intendant. Circulez. », en: “See the steward. Move along.”}
    death: {give: pass_key}
    topics:
      - id: ask_dray
        label: {fr: Demander au sergent pourquoi on garde une tombe, en: Ask the sergeant why a tomb needs a guard}
        says: ["Pourquoi deux hommes armés devant un tombeau ?", "Vous avez peur que les morts sortent, sergent ?",
          "Qu'est-ce que vous surveillez ici, au juste ?", je lui demande la raison de cette faction,
          j'interroge Dray sur ce qu'il y a derrière lui, je demande au garde s'il connaissait une des victimes,
          "What exactly are you protecting here, Sergeant?", "Since when do dead men need sentries?",
          "Did you lose someone behind that door?", I ask Dray why he's posted here,
          I question the guard about what lies inside, I ask him what's the point of watching a grave]
        words: [tombe, garder, porte, puits, accident, pourquoi, frère, tomb, grave, door, shaft, why, brother]
        success:
          fr: >-
            « Pour les pillards. » Un silence. « Mon frère y est. Milo. Vingt-deux ans. » Un autre silence.
            « Vingt-trois », corrige-t-il, et il devient tout gris.
          en: >-
            “Looters.” A pause. “My brother's in there. Milo. Twenty-two.” Another pause. “Twenty-three,” he
            corrects himself, and turns grey.
          mark: milo
      - id: sway_dray
        label: {fr: Convaincre le sergent d'ouvrir le sas, en: Talk the sergeant into opening the airlock}
        says: ["Laissez-moi entrer, sergent, des vies en dépendent",
          "Donnez-moi la clé, votre frère mourra à l'aube sinon", "Au nom de la Régie, déverrouillez cette porte",
          je le supplie de me laisser passer, je lui montre mon sceau et exige l'accès au puits,
          je tente d'amadouer Dray pour qu'il s'écarte, "Please let me through, they purge the shaft at dawn",
          Think of Milo and hand me that key, "Stand aside and unlock it, that's an order",
          I appeal to his conscience so he'll let me in, I ask Dray to give me access to the shaft,
          I sweet-talk the guard into unlocking the door]
        when: [not pass_key, not shaft]
        words: [ouvrir, laisser passer, entrer, sas, clé, open, let me through, airlock, key]
        test:
          feat: persuade
          difficulty: 1
          helps:
            - when: milo
              why: {fr: vous lui parlez de son frère, en: you bring up his brother}
            - when: alive or slag
              why: {fr: vous en savez déjà trop, en: you already know too much}
          gain: {fr: il vous laisse passer, en: he lets you through}
          risk: {fr: "il prévient l'intendant, et le temps file", en: "he warns the steward, and time runs on"}
        success:
          fr: >-
            « La purge ? Ce matin ? » On ne le lui avait pas dit. « Il m'a juré un an. Un an, et Milo sortait. » Il
            décroche la clé de son cou et envoie le vigile compter les bougies.
          en: >-
            “A purge? This morning?” Nobody had told him. “One year, he swore. One year, then Milo's out.” He lifts
            the key from his neck and sends the guard off to count the candles.
          reveal: alive
          give: pass_key
          mark: dray_turned
        failure:
          fr: >-
            Il décroche le téléphone mural et murmure votre signalement. Puis, sans vous regarder : « Par ici, non.
            Mais l'air passe bien quelque part. L'ossuaire. Derrière les urnes. J'ai rien dit. »
          en: >-
            He unhooks the wall telephone and mutters your description. Then, not looking at you: “Not this way. But
            air gets in somewhere. Ossuary. Behind the urns. Never said that.”
          reveal: duct
          mark: warned
          tick: purge
      - id: rob_dray
        label: {fr: Subtiliser la clé du sergent, en: Lift the sergeant's key}
        says: [je lui fais les poches, je décroche discrètement la clé de son cou,
          je fais mine de trébucher pour lui piquer son passe, je dérobe le trousseau pendant qu'il regarde ailleurs,
          je coupe en douce le cordon de sa clef, "je chaparde de quoi ouvrir le sas, ni vu ni connu",
          I pickpocket the big guard, I bump into Dray and palm his key, slip the key off his neck unnoticed,
          I pinch it from him while he's distracted, I steal the airlock key by sleight of hand,
          I sneak my fingers into the sergeant's coat]
        hidden: true
        when: not pass_key
        words: [voler, dérober, subtiliser, poches, clé, steal, pickpocket, lift, key]
        test:
          feat: sneak
          gain: {fr: la clé change de poche, en: the key changes pockets}
          risk: {fr: les matraques sortent, en: the clubs come out}
        success:
          fr: Vous trébuchez sur une bougie, il vous rattrape, vous le remerciez. La clé est encore tiède.
          en: You trip on a candle, he catches you, you thank him. The key is still warm.
          give: pass_key
        failure:
          fr: Sa main se referme sur votre poignet.
          en: His hand closes on your wrist.
          fight: door_fight

  - id: oda
    name:
      fr: Oda Marrec
      en: Oda Marrec
      gender: f
      aliases: [Oda, Marrec, cantinière, cuisinière, patronne, veuve, femme, cook, widow, landlady, woman]
    about:
      fr: La cantinière. Un brassard de deuil sur un bras de forgeron, et une louche qu'elle tient comme une arme.
      en: The cook. A mourning band on a blacksmith's arm, and a ladle that she holds like a weapon.
    manner:
      fr: Rude, concrète, tutoie tout le monde. Se méfie de l'espoir comme d'un escroc.
      en: Blunt and practical. Treats hope as she would a swindler.
    fighter: {health: 9, armour: 0, gear: [knife]}
    greeting:
      fr: >-
        « La Régie. » Elle pose un bol devant vous, assez fort pour le fêler. « Vous m'avez facturé son dernier
        soupir. Quatre centimes. Mange, et dis ce que tu veux. »
      en: >-
        “The Office.” She sets a bowl in front of you, hard enough to crack it. “You lot billed me for his last
        breath. Fourpence. Eat, and say what you want.”
    shrugs:
      - {fr: « J'en sais rien. Ça refroidit. », en: “No idea. That's getting cold.”}
      - fr: « J'ai deux cents bols à laver. Tu as une vraie question ? »
        en: “I've two hundred bowls to wash. Have you got a real question?”
    topics:
      - id: ask_accident
        label: {fr: Interroger Oda sur l'accident, en: Ask Oda about the accident}
        says: ["Que s'est-il passé le jour de la catastrophe ?", "Comment votre mari est-il mort, madame ?",
          "Vous l'avez entendue, vous, cette explosion ?", je demande à la cantinière de me raconter le drame,
          je la fais parler de Joss et de sa disparition, je questionne la patronne sur le coup de grisou,
          "What do you remember of the night the shaft blew?", "Who are you wearing that mourning band for?",
          "Did you ever see your husband's body, Oda?", I ask the cook how the miners died,
          I get her to describe the disaster, I gently ask about the man she lost]
        when: not with joss
        words: [accident, mari, Joss, explosion, mort, puits, mineurs, husband, death, shaft, miners]
        success:
          fr: >-
            « Un coup de grisou, il paraît. J'avais des œufs sur l'étagère, pas un n'a bougé. Le lendemain, on m'a
            rendu mon Joss dans un pot, et l'intendant a fait un beau discours. » Elle frotte une tache qui n'existe
            pas. « Il était chef d'équipe. Il chantait faux. »
          en: >-
            “Firedamp, they say. I had eggs on that shelf and not one of them stirred. Next day they gave me my Joss
            back in a jar, and the steward made a lovely speech.” She scrubs at a stain that isn't there. “He was
            shift boss. Couldn't sing.”
      - id: tell_oda
        label: {fr: Dire à Oda ce que vous soupçonnez, en: Tell Oda what you suspect}
        says: ["Oda, je crois que votre mari est vivant", "Quelqu'un respire encore là-dessous, j'en suis presque sûre",
          "Tiens-toi bien : ton Joss n'est peut-être pas mort", je confie mes soupçons à la cantinière,
          je lui révèle à voix basse que l'équipe a survécu, je lui annonce qu'il reste un espoir,
          I think Joss is still alive down there, You may not be a widow after all,
          "Listen, Oda, the meters say those men are breathing", I share my suspicions with the cook,
          I break it to her that the shift survived, I whisper to her that the deaths were faked]
        when: [alive or slag or ask_leak, not with joss]
        words: [vivant, vivants, vérité, respirent, espoir, message, alive, living, truth, breathing, hope]
        success:
          - fr: >-
              La louche s'arrête. « Si tu te trompes, je te tue. » Elle fouille son tablier, en tire un papier plié.
              « La petite a perdu sa première dent. Donne-lui ça. Il est têtu, il ne croit que ce qu'il touche. »
            en: >-
              The ladle stops. “If you're wrong, I'll kill you.” She digs a twist of paper out of her apron. “Our
              girl's lost her first tooth. Give him that. He's stubborn, he only believes what he can touch.”
            give: tooth
            open: errand
            mark: widows_know
          - fr: Quand vous vous retournez, la nouvelle court déjà de table en table, sans un bruit.
            en: By the time you turn round, the news is passing from table to table without a sound.

  - id: fenn
    name:
      fr: le vieux Fenn
      en: old Fenn
      gender: m
      aliases: [Fenn, pilote, nocher, vieux, vieillard, croque-mort, pilot, bargeman, old man, undertaker]
    about:
      fr: Le pilote de la barge funéraire. Sec comme un hareng, il joue aux dominos contre une chaise vide.
      en: The pilot of the funeral barge. Dry as a kipper, he plays dominoes against an empty chair.
    manner:
      fr: Lent, goguenard. Appelle les morts « mes passagers » et les préfère aux vivants.
      en: Slow and sardonic. Calls the dead “my passengers” and prefers them to the living.
    fighter: {health: 6, armour: 0, gear: [knife], temper: wary}
    greeting:
      fr: >-
        « Vous respirez encore ? Alors c'est trop tôt. » Il pose un double-six. « Mais prenez un siège. Pas
        celui-là, il gagne. »
      en: “Still breathing? Then you're early.” He lays a double six. “But take a seat. Not that one, he's winning.”
    shrugs:
      - fr: « Mes passagers ne posent jamais de questions. C'est reposant. »
        en: “My passengers never ask questions. It's restful.”
      - {fr: "« Ça, c'est une affaire de vivants. »", en: “That's a matter for the living.”}
    topics:
      - id: ask_barge
        label: {fr: Interroger Fenn sur sa barge, en: Ask Fenn about his barge}
        says: ["Où emmenez-vous les défunts, l'ancien ?", "Combien de places y a-t-il sur votre rafiot ?",
          "On contrôle votre cargaison, au départ ?", je demande au pilote en quoi consiste son métier,
          je fais causer le vieux de son vaisseau, je me renseigne sur l'itinéraire du convoi funéraire,
          "Where does your ship take the bodies?", "Does anyone ever inspect what you carry?",
          Tell me about that old tub of yours, I ask the pilot about his route, I chat with the old man about his job,
          I ask him whether he ferried the dead from Seven]
        words: [barge, vaisseau, passagers, métier, voyage, corps, transporte, cargaison, ship, passengers, job,
          bodies, cargo]
        success:
          fr: >-
            « Cinq cents places couchées, et jamais un contrôle : la Régie ne compte pas ce qui ne respire pas. Je
            les mène au soleil. En chemin, on frôle Relevailles. Il y pleut, figurez-vous, et l'air n'est à
            personne. » Il soupire. « Ceux du Sept, je ne les ai jamais chargés. Ça m'a vexé. »
          en: >-
            “Five hundred berths and never an inspection: the Office doesn't count what doesn't breathe. I take them
            to the sun. On the way we pass Candlemas. It rains there, if you please, and the air is nobody's.” He
            sighs. “I never got to load the lot from Seven. I was hurt.”
          reveal: free_air
      - id: hire_fenn
        label:
          fr: Convaincre Fenn de prendre des passagers qui respirent
          en: Talk Fenn into taking passengers who breathe
        says: ["Accepteriez-vous d'embarquer trois cents morts bien portants ?",
          J'ai besoin de votre barge pour les faire fuir,
          "Allez, Fenn, déposez-les à Relevailles, personne n'en saura rien",
          je demande au pilote de nous attendre au quai, je négocie le transport clandestin des mineurs,
          je recrute le vieux pour l'évasion, "Would you fly three hundred living people to Candlemas?",
          "They're dead on paper, so they're your passengers, please take them",
          "Have the barge fuelled tonight, I need a getaway", I ask the pilot to smuggle the miners out,
          I persuade the old man to help them escape, I strike a deal for passage on his ship]
        when: [free_air, alive]
        words: [embarquer, emmener, évasion, fuir, aider, transporter, smuggle, carry, escape, help]
        test:
          feat: persuade
          difficulty: -1
          gain: {fr: la barge attendra au quai, en: the barge will wait at the dock}
          risk: {fr: il faudra y passer du temps, en: it will take time}
        success:
          fr: >-
            « Ils ont un acte de décès ? En règle ? » Il range ses dominos un par un. « Alors ce sont mes passagers.
            Ce qu'ils font de leurs poumons ne me regarde pas. »
          en: >-
            “They have death certificates? In order?” He puts the dominoes away one by one. “Then they're my
            passengers. What they do with their lungs is their business.”
          mark: barge_ready
        failure:
          fr: >-
            « Jouons-la. » Vous perdez trois parties interminables, dont une contre la chaise. « Bon, c'était oui de
            toute façon. Je manque de compagnie. »
          en: >-
            “Play you for it.” You lose three interminable games, one of them to the chair. “Well, it was yes
            anyway. I don't get much company.”
          mark: barge_ready
          tick: [purge, purge]

  - id: ilvane
    name:
      fr: la docteure Ilvane
      en: Doctor Ilvane
      gender: f
      aliases: [Ilvane, docteure, docteur, médecin, toubib, légiste, doctor, doc, medic, coroner]
    about:
      fr: Une blouse boutonnée de travers, des yeux très intelligents, et un bécher d'alcool à portée de main.
      en: A coat buttoned askew, very intelligent eyes, and a beaker of spirit within reach.
    manner:
      fr: Ironie lasse, vocabulaire clinique. Attend depuis onze mois qu'on vienne l'arrêter.
      en: Weary irony, clinical words. Has waited eleven months for somebody to arrest her.
    fighter: {health: 7, armour: 0, gear: [knife], temper: wary}
    greeting:
      fr: >-
        « Teint correct, pupilles égales. Vous n'avez rien à faire ici. » Elle aperçoit le sceau, et vide son
        bécher. « Ah. Vous en avez mis, du temps. »
      en: >-
        “Fair colour, pupils equal. You have no business here.” She notices the seal, and drains her beaker. “Ah.
        You took your time.”
    shrugs:
      - fr: « Ce n'est pas ma spécialité. Ma spécialité, c'est de signer. »
        en: “Not my speciality. My speciality is signing things.”
      - {fr: « Reposez-moi la question dans deux verres. », en: “Ask me again in two drinks.”}
    death:
      fr: Deux feuillets glissent de sa blouse.
      en: Two sheets of paper slide from her coat.
      give: certificates
    topics:
      - id: press_ilvane
        label: {fr: Faire dire à la docteure de quoi ils sont morts, en: Make the doctor say what they died of}
        says: ["Quelle est la vraie cause de ces décès, docteure ?", "Vous avez signé sans voir un seul corps, avouez",
          "Trois cent douze autopsies en une nuit, vous vous fichez de moi ?",
          je la presse de dire la vérité sur les mineurs, je cuisine la toubib au sujet des faux certificats,
          je lui demande ce qui a réellement tué l'équipe, "What really killed those miners, Doctor?",
          "You faked those certificates, didn't you?", Put the drink down and tell me what happened in Seven,
          I press Ilvane to confess, I ask her whether she examined any bodies,
          I grill the coroner about the cause of death]
        words: [décès, morts, cause, autopsie, accident, vérité, avouer, mineurs, died, death, autopsy, truth,
          confess, miners]
        test:
          feat: persuade
          helps:
            - when: slag
              why: {fr: vous avez ouvert une urne, en: you have opened an urn}
            - when: alive
              why: {fr: vous connaissez déjà la réponse, en: you already know the answer}
          gain: {fr: elle dit tout, en: she tells everything}
          risk: {fr: "elle boit d'abord, et longtemps", en: "she drinks first, and at length"}
        success:
          - fr: >-
              « D'une signature. C'est foudroyant. » Elle rit, mal. « Le filon ne payait plus les salaires.
              Vauquelin a trouvé la solution : un mort ne touche rien. Il a fermé la porte et leur a annoncé que
              nous avions tous péri. Tout est dans son registre noir, il adore les chiffres. »
            en: >-
              “Of a signature. It's very quick.” She laughs, badly. “The seam no longer covered the wages. Vauquelin
              found the answer: the dead don't get paid. He shut the door and told them that the rest of us had
              perished. It's all in his black ledger, he adores figures.”
            reveal: [alive, scheme, last_ones]
          - fr: >-
              Elle pousse deux feuillets vers vous. « Sa commande de ce soir. Le premier, c'est pour Sorne, qui lui
              garde le quai. J'espère que j'ai bien orthographié le second. » C'est votre nom.
            en: >-
              She pushes two sheets across. “Tonight's order. The first is for Sorne, who holds the dock for him. I
              hope I spelt the second correctly.” It is your name.
            give: certificates
        failure:
          fr: >-
            Il faut l'écouter réciter les trois cent douze noms, par ordre alphabétique, un verre par initiale. À la
            lettre V, elle lâche : « Vauquelin. Non, lui, il n'est pas mort. Les autres non plus, d'ailleurs. Lisez
            son registre noir. »
          en: >-
            You have to hear all three hundred and twelve names, in alphabetical order, one drink to a letter. At V
            she says: “Vauquelin. No, he's not dead. Nor are the others, come to that. Read his black ledger.”
          reveal: [alive, scheme]
          tick: purge
      - id: ask_care
        label: {fr: Demander des soins à la docteure, en: Ask the doctor to patch you up}
        says: ["Vous pouvez me recoudre, docteure ?", "Je saigne, aidez-moi s'il vous plaît",
          "J'ai morflé, il me faudrait un pansement", je lui demande de s'occuper de mes blessures,
          je me fais soigner par Ilvane, je tends mon bras meurtri au médecin pour un bandage,
          "Can you do something about this wound?", "I'm hurt, Doc, fix me up",
          "Got any bandages for a living patient?", I ask Ilvane for medical help, I let her stitch my cuts,
          I have the medic treat my injuries]
        when: door_fight or sweep_fight or dock_fight or bruised
        words: [soins, soigner, blessure, panser, heal, wound, treat, patch]
        success:
          fr: >-
            Ses mains cessent de trembler dès qu'elles tiennent une aiguille. « Un patient tiède. J'avais oublié. »
          en: Her hands stop shaking as soon as they hold a needle. “A warm patient. I'd forgotten.”
          rest: care

  - id: vauquelin
    name:
      fr: l'intendant Vauquelin
      en: Steward Vauquelin
      gender: m
      aliases: [Vauquelin, intendant, directeur, patron, steward, manager, boss, director]
    about:
      fr: Un petit homme rose en tablier de jardinier. Il respire à fond, lentement, comme on étale ses bagues.
      en: A small pink man in a gardening apron. He breathes slowly and deeply, the way others show off their rings.
    manner:
      fr: Affable, paternel, ne hausse jamais le ton. Parle des gens comme de plantes à tailler.
      en: Affable and fatherly, never raises his voice. Speaks of people as plants to be pruned.
    fighter: {health: 7, armour: 0, scores: {bs: 25}, gear: [pistol], temper: wary}
    greeting:
      fr: >-
        « Respirez, je vous en prie, c'est la maison qui offre. » Le sécateur claque. « Quelle triste affaire, ce
        compteur. Je suis sûr que nous pouvons vous épargner une longue nuit. »
      en: >-
        “Do breathe, please, it's on the house.” The secateurs snap. “Such a sad business, that meter. I'm sure we
        can spare you a long night.”
    shrugs:
      - fr: « Je laisse ces détails à mes gens. Avez-vous senti ces fleurs ? »
        en: “I leave such details to my people. Have you smelt the blossom?”
      - fr: « Vous vous fatiguez, et la fatigue consomme. »
        en: “You are tiring yourself, and tiredness is so expensive.”
    death:
      fr: >-
        Son dernier soupir est long, ample, hors de prix. Dans le tablier, vous trouvez une clé et un registre relié
        de noir.
      en: >-
        His last breath is long, full and ruinously expensive. In the apron you find a key and a ledger bound in
        black.
      reveal: [alive, scheme]
      give: [ledger, pass_key]
    topics:
      - id: hear_offer
        label: {fr: Écouter ce que propose l'intendant, en: Hear what the steward proposes}
        says: ["Qu'avez-vous à me proposer, monsieur l'intendant ?", "M'épargner une longue nuit ? Je vous écoute",
          "Allez, c'est quoi votre marché ?", je lui demande comment il compte régler cette affaire,
          je laisse Vauquelin exposer son arrangement, je m'enquiers de ses conditions, "Go on then, what's the deal?",
          "How exactly would you spare me a long night?", "What do you suggest we do about that meter?",
          I ask Vauquelin what he has in mind, I let him make his pitch, I invite him to name his terms]
        when: not freed
        words: [offre, proposition, marché, compteur, purge, puits, accident, offer, deal, proposal, meter, shaft]
        success:
          fr: >-
            « Panne de compteur. Deux signatures, la purge est annulée, et rien ne change pour personne. Vous y
            gagnez l'air à vie. » Il examine une feuille. « Sinon, la purge aura lieu, et la fuite cessera. Voyez
            comme je suis accommodant : les deux me conviennent. »
          en: >-
            “A meter fault. Two signatures, the purge is cancelled, and nothing changes for anybody. You get free
            air for life.” He inspects a leaf. “Otherwise the purge goes ahead, and the leak stops. You see how easy
            I am: either suits me.”
      - id: accuse_blind
        label: {fr: Accuser l'intendant sans preuve, en: Accuse the steward without proof}
        says: [C'est vous qui avez tué ces mineurs !, "Vous mentez, Vauquelin, je le sens",
          "Vous avez du sang sur les mains, espèce d'ordure", je le traite d'assassin,
          "je lui mets la catastrophe sur le dos, au culot", je lui dis en face que je le crois coupable,
          "You murdered those people, didn't you?", "I can't prove it yet, but you're behind this",
          "You're a liar and a killer, Steward", I blame him for the deaths on a hunch,
          I call Vauquelin a murderer to his face, I tell him the disaster was his doing]
        hidden: true
        when: [not alive, not slag]
        words: [accuser, mentir, meurtre, assassin, accuse, liar, murder]
        success:
          fr: >-
            « Un meurtre ? » Il paraît sincèrement choqué. « Je n'ai jamais tué personne. C'est un tel gaspillage. »
          en: “Murder?” He seems honestly shocked. “I have never killed anybody. It is such a waste.”
      - id: sign
        label: {fr: Signer la panne de compteur et clore l'enquête, en: Sign for a meter fault and close the case}
        says: ["Marché conclu, où dois-je signer ?", j'appose mon sceau sur son formulaire,
          j'accepte son offre et je classe le dossier, "Va pour la panne, je prends l'air à vie",
          je contresigne le constat de compteur défectueux, "D'accord, passez-moi le stylo, qu'on en finisse",
          "You have a deal, hand me the pen", I stamp the form and take the free air, I accept the steward's offer,
          "Fine, it was a faulty meter, case closed", I put my name next to his on the report,
          "I'll countersign, just cancel the purge"]
        verb: use
        when: [hear_offer, not roused]
        words: [signer, accepter, tamponner, sign, accept, stamp]
        success: {go: signed}
      - id: corner
        label:
          fr: Menacer l'intendant des foudres de la Régie
          en: Threaten the steward with the wrath of the Office
        says: [Livrez-moi vos comptes ou la Régie vous coupera l'air, "Je sais tout de votre fraude, Vauquelin, avouez",
          "Le registre, tout de suite, sinon je vous fais coffrer", je lui rappelle le sort réservé aux voleurs d'air,
          je brandis mon sceau pour le faire craquer, j'intimide l'intendant en lui promettant un procès,
          Hand over the ledger or I'll have you arrested, "Do you know what the Office does to air thieves?",
          "The game's up, Vauquelin, cooperate or be ruined", I confront him with his fraud and demand the books,
          I lean on the steward until he cracks, I scare him with talk of auditors and prison]
        when: [alive or slag, not ledger]
        words: [accuser, menacer, arrêter, fraude, registre, avouer, accuse, threaten, arrest, fraud, ledger,
          confront]
        test:
          feat: intimidate
          helps:
            - when: scheme
              why: {fr: vous connaissez sa combine, en: you know his scheme}
            - when: certificates
              why: {fr: vous tenez ses actes signés d'avance, en: you hold his postdated certificates}
          gain: {fr: il livre ses comptes, en: he hands over his books}
          risk: {fr: il a prévu votre cas, en: he has made plans for you}
        success:
          fr: >-
            Vous lui rappelez ce que la Régie fait à ceux qui lui volent de l'air. Le rose quitte ses joues. « J'ai
            sauvé cette colonie de la faillite », dit-il en posant sur la table un registre et une clé. « Vous
            noterez que j'ai coopéré. »
          en: >-
            You remind him what the Office does to those who steal its air. The pink leaves his cheeks. “I saved
            this colony from ruin,” he says, laying a ledger and a key on the table. “You will note that I
            cooperated.”
          reveal: [alive, scheme]
          give: [ledger, pass_key]
        failure:
          fr: >-
            « Quel dommage. » Il porte un masque à son visage et tourne un robinet. Le parfum des fleurs devient
            énorme. Vous sentez qu'on vous traîne par les pieds, longtemps, puis qu'une porte se referme.
          en: >-
            “What a pity.” He lifts a mask to his face and turns a tap. The scent of blossom becomes enormous. You
            feel yourself dragged by the heels, a long way, and then a door closes.
          mark: [warned, written_off]
          tick: purge
          go: shaft

  - id: joss
    name:
      fr: Joss Marrec
      en: Joss Marrec
      gender: m
      aliases: [Joss, chef d'équipe, chef, mineur, barbu, mari, shift boss, foreman, miner, husband]
    about:
      fr: >-
        Le chef d'équipe. Une barbe de onze mois, des épaules de portefaix, et un brassard de deuil taillé dans un
        sac.
      en: The shift boss. An eleven-month beard, a porter's shoulders, and a mourning band cut from a sack.
    manner:
      fr: Grave, lent, responsable de tous. Ne croit que ce qu'il touche.
      en: Grave and slow, answerable for everyone. Believes only what he can touch.
    fighter: {health: 10, armour: 0, scores: {ws: 30}, gear: [club]}
    greeting:
      - when: not roused
        fr: >-
          « D'où sortez-vous ? Il n'y a plus personne, là-haut. » Il vous touche l'épaule, d'un doigt. « Le dôme a
          cédé, la Voix nous l'a dit. Ma femme, ma petite, tous. Nous sommes les derniers, et tant que le minerai
          monte, les machines nous donnent de l'air. Alors ne venez pas raconter d'histoires à mes gars. »
        en: >-
          “Where did you spring from? There's nobody left up there.” He touches your shoulder with one finger. “The
          dome gave way, the Voice told us. My wife, my little girl, everyone. We're the last, and as long as the
          ore goes up, the machines give us air. So don't you go telling my lads stories.”
        reveal: last_ones
      - when: roused
        fr: « Onze mois », dit-il. « J'ai fait tenir la cadence pendant onze mois. »
        en: “Eleven months,” he says. “I kept them on quota for eleven months.”
    shrugs:
      - {fr: « Je connais la roche et mes gars. Le reste… », en: “I know rock and I know my lads. As for the rest…”}
      - {fr: « Plus tard. Je compte mon monde. », en: “Later. I'm counting heads.”}
    topics:
      - id: give_tooth
        label: {fr: Donner à Joss la dent de lait, en: Give Joss the milk tooth}
        says: [je lui remets la quenotte de sa fille, "Tenez, votre petite vient de perdre sa première dent",
          je dépose le ticket plié dans sa paume, Oda m'a chargée de vous apporter ceci,
          je montre la dent au chef d'équipe, je lui file ce que sa femme m'a confié, I hand him his daughter's tooth,
          "Your wife sent this, it's from your little girl", I press the folded coupon into his palm,
          "Here, touch it, she lost it last week", I show the foreman Oda's keepsake, I unwrap the baby tooth for Joss]
        verb: give
        on: tooth
        when: tooth
        words: [dent, fille, Oda, montrer, tooth, daughter, show]
        success:
          - fr: >-
              Il déplie le ticket, lit la date, fait rouler la dent dans sa paume noire. « Elle bougeait même pas,
              quand je suis parti. » Ses genoux plient. Quand il se relève, il a une voix à fendre la roche :
              « Posez les outils ! On rentre. »
            en: >-
              He unfolds the coupon, reads the date, rolls the tooth about his black palm. “It wasn't even loose
              when I left.” His knees go. When he gets up, he has a voice to split rock: “Down tools! We're going
              home.”
            take: tooth
            close: errand
            join: joss
            mark: [roused, united]
      - id: ask_exit
        label: {fr: Demander à Joss comment sortir à trois cents, en: Ask Joss how three hundred could get out}
        says: ["Par où peut-on évacuer tout ce monde ?", "Il existe une autre issue que le sas ?",
          "Ce monte-charge, il pourrait tous nous remonter ?", je demande au chef d'équipe comment quitter la mine,
          je cherche avec lui un moyen de regagner la surface, j'interroge le barbu sur les sorties possibles,
          "Is there another way out of here?", "How fast could everybody get through the airlock?",
          "What would it take to get that hoist moving, Joss?", I ask the foreman about escape routes,
          I talk evacuation plans with the shift boss, I ask him how we bring everyone to the surface]
        when: not roused
        words: [sortir, sortie, issue, évacuer, monte-charge, sas, way out, exit, evacuate, hoist, airlock]
        success:
          fr: >-
            « Le sas prend une personne toutes les dix minutes. Faites le calcul. Il n'y a que le monte-charge à
            minerai, et il faut cent bras au cabestan. Si les gars n'y croient pas, il ne bougera pas d'un pouce. »
          en: >-
            “The airlock takes one person every ten minutes. Work it out. There's only the ore hoist, and that needs
            a hundred arms on the capstan. Unless the lads believe, it won't shift an inch.”
      - id: ask_wish
        label: {fr: Demander à Joss ce que veulent les mineurs, en: Ask Joss what the miners want}
        says: ["Vous préférez rester ici ou partir loin ?", "Qu'est-ce que vos gars souhaitent, maintenant ?",
          "À vous de choisir, Joss : vivants endettés ou morts libres ?", je lui demande son avis sur la suite,
          je consulte le chef d'équipe avant de trancher, je sonde Joss sur ce que les siens espèrent,
          "Would you rather stay or start over elsewhere?", "What do your people want to do now?",
          "Your call, Joss: face the debt or run?", I ask the foreman which future he prefers,
          I get his opinion before I decide, I ask him how the lads would vote]
        when: freed
        words: [veulent, avis, choisir, préférer, dette, want, opinion, choose, prefer, debt]
        success:
          fr: >-
            « Mon nom et mon lit. Mais pas si la petite doit le payer toute sa vie. » Il se gratte la barbe. « Si
            vous avez de quoi faire casquer Vauquelin, on reste. Sinon, autant rester morts, et loin. »
          en: >-
            “My name and my bed. But not if my girl has to pay for it all her life.” He scratches his beard. “If
            you've got what it takes to stick Vauquelin with the bill, we stay. If not, we may as well be dead, and
            a long way off.”

  - id: sorne
    name:
      fr: Livia Sorne
      en: Livia Sorne
      gender: f
      aliases: [Sorne, Livia, contremaîtresse, la Voix, femme, overseer, the Voice, woman]
    when: not freed
    about:
      fr: La contremaîtresse du quai. Un long manteau gris, un pistolet, et des pastilles pour la gorge.
      en: The dock overseer. A long grey coat, a pistol, and a tin of throat lozenges.
    manner:
      fr: Une voix douce de berceuse, des propos de comptable. Ne croit qu'aux contrats.
      en: A lullaby voice and a bookkeeper's words. Believes in nothing but contracts.
    fighter: {health: 11, scores: {bs: 35}, gear: [pistol, knife]}
    fight: dock_fight
    greeting:
      fr: >-
        « Courage, derniers enfants de Carême », dit-elle, et derrière vous trois cents personnes tressaillent :
        c'est la Voix. « Pardon, l'habitude. Il me reste une nuit à faire, ensuite je touche ma prime.
        Redescendez. »
      en: >-
        “Take heart, last children of Lent,” she says, and behind you three hundred people flinch: it is the Voice.
        “Sorry. Habit. I have one night left to work, and then I collect my bonus. Go back down.”
    shrugs:
      - {fr: « Ce n'est pas dans mon contrat. », en: “That isn't in my contract.”}
      - fr: « Parlez tant que vous voudrez. L'heure travaille pour moi. »
        en: “Talk as long as you like. The clock is on my side.”
    topics:
      - id: show_certificate
        label: {fr: Montrer à Sorne son propre acte de décès, en: Show Sorne her own death certificate}
        says: [je lui tends le certificat à son nom, "Lisez ça, Livia, vous mourez demain",
          "Voilà la prime que Vauquelin vous réserve, signée d'avance",
          je lui colle le papier de la docteure sous le nez,
          "je lui prouve, document à l'appui, que son patron la trahit", "Regardez la date sur cet acte, et le nom",
          I hand her the certificate dated tomorrow, "Read this, your boss has already written you off",
          "Recognise the name on this death notice?", I hold out the doctor's papers to the overseer,
          I let her see in writing that Vauquelin plans her death, "Here's your bonus, Sorne, signed in advance"]
        verb: give
        on: certificates
        when: certificates
        words: [acte, décès, certificat, montrer, trahir, certificate, show, betray]
        success:
          fr: >-
            Elle lit jusqu'au bout, y compris la date. « Asphyxie accidentelle. Voilà donc la prime. » Elle
            rengaine, tire de son manteau un registre noir. « Le double. Je garde toujours un double. » Ses pas
            s'éloignent, et le vigile court derrière.
          en: >-
            She reads to the end, date included. “Accidental suffocation. So that's the bonus.” She holsters her gun
            and draws a black ledger from her coat. “The duplicate. I always keep a duplicate.” Her steps fade, with
            the guard trotting after.
          mark: freed
          reveal: scheme
          give: ledger
          close: way_out
          leave: sorne
      - id: face_down
        label:
          fr: Faire compter à Sorne ses balles et vos mineurs
          en: Have Sorne count her bullets and your miners
        says: ["Nous sommes trois cents, combien avez-vous de cartouches ?",
          Baissez cette arme ou ils vous mettront en pièces, "Vous êtes deux contre une foule, alors dégagez",
          je lui fais remarquer qu'elle ne pourra pas tous nous abattre,
          je la somme de se rendre en désignant les pioches, j'intimide la contremaîtresse par notre nombre,
          You can't shoot all of us, "Three hundred picks against one pistol, do the maths",
          "Stand down, lady, or this crowd walks over you", I point out how badly outnumbered she is,
          I stare her down with the miners at my back, I threaten the overseer until she backs off]
        words: [balles, nombre, foule, menacer, rendre, reculer, bullets, outnumbered, crowd, threaten, stand down]
        test:
          feat: intimidate
          helps:
            - when: united
              why: {fr: les mineurs font bloc, en: the miners stand as one}
            - when: dray_turned
              why: {fr: le sergent ne viendra pas l'aider, en: the sergeant will not come to her aid}
          gain: {fr: elle cède le quai, en: she gives up the dock}
          risk: {fr: elle tire, en: she shoots}
        success:
          fr: >-
            « Douze », admet-elle. Derrière vous, trois cents pioches frappent le sol, une seule fois. Elle suce une
            pastille, fait la division, et s'en va en emmenant son vigile.
          en: >-
            “Twelve,” she admits. Behind you three hundred picks strike the floor, once. She sucks a lozenge, does
            the division, and walks away, taking her guard with her.
          mark: freed
          close: way_out
          leave: sorne
        failure:
          fr: « Une seule suffira, si je choisis bien. »
          en: “One will do, if I choose well.”
          fight: dock_fight
      - id: bluff_sorne
        label:
          fr: Faire croire à Sorne que la Régie arrive en force
          en: Make Sorne believe that the Office is coming in force
        says: [Les troupes de la Régie débarquent dans cinq minutes,
          "J'ai déjà envoyé mon rapport, les huissiers sont en route",
          "Le quai est cerné par mes collègues, filez vite", je prétends que des renforts me suivent,
          je bluffe en annonçant une descente d'inspecteurs, je lui raconte un bobard sur un vaisseau en approche,
          An Office squad is landing as we speak, "My backup will be here any minute, better run",
          The bailiffs already have a warrant with your name on it, I lie that reinforcements are on their way,
          I flash my seal and pretend a raid is imminent, I spin her a yarn about armed inspectors outside]
        words: [mentir, bluffer, renforts, Régie, sceau, lie, bluff, reinforcements, Office, seal]
        when: not warned
        test:
          feat: deceive
          helps:
            - when: ledger
              why: {fr: vous brandissez le registre, en: you hold up the ledger}
          gain: {fr: elle file sans demander son reste, en: she clears off while she can}
          risk: {fr: elle tire, en: she shoots}
        success:
          fr: >-
            Vous consultez l'heure et lui demandez l'orthographe de son nom, pour les huissiers. Elle vous donne
            celui d'une autre, et quitte le quai d'un pas de plus en plus vif. Le vigile la double.
          en: >-
            You check the time and ask how she spells her name, for the bailiffs. She gives you somebody else's, and
            leaves the dock at a quickening pace. The guard overtakes her.
          mark: freed
          close: way_out
          leave: sorne
        failure:
          fr: « La Régie, payer deux déplacements ? » Elle en rit encore en levant son arme.
          en: “The Office, pay two fares?” She is still laughing as she raises the gun.
          fight: dock_fight

encounters:
  - id: door_fight
    intro:
      fr: Les matraques sortent des ceinturons. Personne ne tire, si près d'un sas. Personne, sauf peut-être vous.
      en: Clubs come out of belts. Nobody fires a gun this close to an airlock. Nobody, except perhaps you.
    map: |
      ##############
      #............#
      #............#
      .............#
      .............#
      #............#
      #............#
      ##############
    party: [C4, B5]
    first: hero
    things:
      - id: candles
        name: {fr: les bougies, en: the candles, gender: f, aliases: [bougie, cierges, candle]}
        at: [H2, I2]
        properties: [burning, loose]
      - id: plaque
        name:
          fr: la plaque des morts
          en: the memorial slab
          gender: f
          aliases: [plaque, stèle, mémorial, slab, memorial]
        at: G6
        cover: solid
        properties: [heavy]
      - id: banner
        name:
          fr: la bannière de deuil
          en: the mourning banner
          gender: f
          aliases: [bannière, drap, banner, cloth]
        at: F4
        properties: [hanging, binding]
      - id: lamp_oil
        name: {fr: le bidon d'huile, en: the oil can, gender: m, aliases: [huile, bidon, oil]}
        at: D6
        properties: [slippery]
    fighters:
      - {id: dray, at: K4}
      - {id: door_guard, profile: company_guard, at: L6}
    victory:
      fr: Le parvis s'est vidé. La clé du sas a roulé parmi les bougies.
      en: The concourse has emptied. The airlock key has rolled in among the candles.
      give: pass_key
      mark: warned
    defeat:
      fr: >-
        « Encore un décès », soupire quelqu'un. On vous traîne, un sas siffle, et l'on jette vos affaires après
        vous.
      en: >-
        “Another fatality,” somebody sighs. You are dragged, an airlock hisses, and your things are thrown in after
        you.
      mark: [warned, written_off, bruised]
      tick: purge
      go: shaft
    flight:
      fr: >-
        Vous plongez dans la première porte ouverte. Les veuves se resserrent sur leurs bancs, et les bottes passent
        sans vous voir.
      en: You dive through the first open door. The widows close ranks on their benches, and the boots go by.
      mark: [warned, bruised]
      tick: purge
      go: canteen
    surrender:
      fr: >-
        « Vous vouliez voir le puits ? » On vous pousse dans le sas avec tout votre attirail. Sur le cahier de
        garde, quelqu'un écrit : « Accident. »
      en: >-
        “You wanted to see the shaft?” You are shoved into the airlock, kit and all. In the duty book, somebody
        writes: “Accident.”
      mark: [warned, written_off]
      go: shaft

  - id: sweep_fight
    intro:
      fr: Le Ramoneur se déplie. Ses racloirs s'ouvrent un à un, comme une main qui compte.
      en: The Sweep unfolds. Its scrapers open one by one, like a hand counting.
    map: |
      ##############
      ####......####
      #............#
      ..............
      #............#
      ####......####
      ##############
    party: [C4, B4]
    things:
      - id: blades
        name: {fr: le ventilateur, en: the fan, gender: m, aliases: [pales, hélice, blades]}
        at: [G2, H2]
        cover: solid
        properties: [sharp, fixed]
      - id: cables
        name: {fr: les câbles, en: the cables, gender: m, aliases: [câble, fils, cable, wires]}
        at: F4
        properties: [hanging, binding]
      - id: filter
        name: {fr: le caisson de filtre, en: the filter housing, gender: m, aliases: [filtre, caisson, filter]}
        at: F6
        cover: light
        properties: [heavy]
      - id: ice
        name: {fr: la plaque de givre, en: the sheet of ice, gender: f, aliases: [givre, glace, ice, frost]}
        at: H5
        properties: [slippery]
      - id: soot
        name: {fr: la suie, en: the soot, gender: f, aliases: [poussière, dust]}
        properties: [loose]
    fighters:
      - id: sweep
        profile: mutant
        name: {fr: le Ramoneur, en: the Sweep, gender: m, aliases: [machine, robot, automate, automaton, drone]}
        health: 16
        armour: 1
        scores: {ws: 40}
        gear:
          - kind: claws
            name: {fr: les racloirs, en: the scrapers, gender: m, aliases: [racloir, lames, scraper]}
        at: J4
    victory:
      fr: >-
        Le Ramoneur racle encore un peu le même mètre de tôle, de plus en plus doucement, puis s'éteint. La voie est
        libre.
      en: The Sweep goes on scraping the same yard of metal, more and more gently, and stops. The way is clear.
      mark: past_sweep
    defeat:
      fr: >-
        La machine vous classe parmi les dépôts, vous pousse sur cent mètres et vous vide dans une trémie. La chute
        est longue.
      en: >-
        The machine classes you as a deposit, pushes you a hundred yards and tips you down a chute. It is a long
        drop.
      mark: bruised
      tick: purge
      go: shaft
    flight:
      fr: Vous remontez la gaine à quatre pattes, les racloirs aux talons, et jaillissez dans une avalanche d'urnes.
      en: You scramble back up the duct with the scrapers at your heels, and burst out in an avalanche of urns.
      mark: bruised
      tick: purge
      go: ossuary
    surrender:
      fr: >-
        Vous cessez de bouger. Pour le Ramoneur, ce qui ne bouge pas est de la poussière : il vous balaie jusqu'à la
        trémie.
      en: "You stop moving. To the Sweep, whatever keeps still is dust: it brushes you along to the chute."
      tick: purge
      go: shaft

  - id: dock_fight
    intro:
      fr: >-
        Les mineurs se jettent à plat ventre dans la cage. Entre eux et la sortie, il y a vingt mètres de quai, et
        vous.
      en: >-
        The miners throw themselves flat in the cage. Between them and the way out there are twenty yards of dock,
        and you.
    map: |
      ################
      #..............#
      #..............#
      ...............#
      ................
      #..............#
      #..............#
      ################
    party: [C4, C5]
    things:
      - id: tub
        name: {fr: le wagonnet, en: the ore tub, gender: m, aliases: [wagon, berline, chariot, tub, cart]}
        at: [E3, F3]
        cover: solid
        properties: [heavy]
      - id: coffins
        name: {fr: les cercueils, en: the coffins, gender: m, aliases: [cercueil, caisses, coffin, crates]}
        at: [H6, I6]
        cover: light
        properties: [heavy, fragile]
      - id: hook
        name:
          fr: le crochet de la grue
          en: the crane hook
          gender: m
          aliases: [crochet, grue, chaîne, hook, crane, chain]
        at: J4
        properties: [heavy, hanging]
      - id: torch
        name: {fr: le chalumeau, en: the cutting torch, gender: m, aliases: [torche, torch, blowtorch]}
        at: D6
        properties: [burning]
      - id: gravel
        name: {fr: le minerai, en: the ore, gender: m, aliases: [gravier, cailloux, gravel, stones]}
        properties: [loose]
    fighters:
      - {id: sorne, at: L4}
      - {id: dock_guard, profile: company_guard, at: J5}
    victory:
      fr: Le dernier écho meurt sous la verrière. Un par un, la main en visière, les morts sortent de la cage.
      en: The last echo dies under the glass roof. One by one, shading their eyes, the dead walk out of the cage.
      mark: freed
      close: way_out
    defeat:
      fr: >-
        Vous tombez, et c'est ce qui les décide. Trois cents mineurs passent par-dessus vous, droit sur les armes.
        Quand on vous relève, le quai est à eux. Dix-neuf ne se relèvent pas.
      en: >-
        You fall, and that is what decides them. Three hundred miners go over you, straight at the weapons. By the
        time you are picked up, the dock is theirs. Nineteen of them stay down.
      mark: [freed, bloodied, bruised]
      close: way_out
      leave: sorne
    flight:
      fr: Vous sautez dans la cage et rabattez le frein. Elle retombe dans le noir. Tout le cabestan est à refaire.
      en: You leap into the cage and knock off the brake. It drops into the dark. All that winding is to do again.
      tick: [purge, purge]
      go: shaft
    surrender:
      fr: >-
        On vous reconduit dans la cage, poliment, et on la renvoie au fond. En bas, personne ne vous fait de
        reproche. Ils crachent dans leurs mains et retournent au cabestan.
      en: >-
        You are shown back into the cage, politely, and it is sent to the bottom. Nobody down there reproaches you.
        They spit on their hands and go back to the capstan.
      tick: [purge, purge]
      go: shaft

scenes:
  - id: meters
    name:
      fr: la salle des compteurs
      en: the meter room
      gender: f
      aliases: [compteurs, guichet, Régie, meters, counter]
    text:
      fr: >-
        Neuf mille cadrans montent jusqu'à la voûte, un par habitant, et cliquettent comme une pluie. Tout en bas,
        sous un crêpe noir, celui du Puits Sept devrait être à zéro. Une grosse conduite en part et s'enfonce dans
        le sol, à côté de la vanne de purge.
      en: >-
        Nine thousand dials climb to the roof, one for each inhabitant, ticking like rain. At the very bottom, under
        black crape, the dial for Shaft Seven ought to read zero. A fat pipe runs from it into the floor, beside the
        purge valve.
    enter:
      fr: Un jeune releveur vous attend, son cahier serré contre lui.
      en: A young meter reader is waiting for you, hugging his notebook.
      give: seal
      open: who_breathes
    people: pic
    things:
      - id: dial
        name:
          fr: le cadran du Puits Sept
          en: the dial for Shaft Seven
          gender: m
          aliases: [cadran, cadrans, compteur, aiguille, crêpe, dial, dials, meter, needle, crape]
        about:
          fr: >-
            L'aiguille monte, hésite, redescend. Monte, hésite, redescend. Au bout d'un moment, vous vous apercevez
            que vous respirez en mesure.
          en: >-
            The needle rises, hesitates, falls. Rises, hesitates, falls. After a while you notice that you are
            breathing in time with it.
      - id: pipe
        name: {fr: la conduite, en: the pipe, gender: f, aliases: [tuyau, canalisation, tube, pipes]}
        about:
          fr: >-
            Elle est tiède. Vous y collez l'oreille : très loin, des coups réguliers, du fer sur de la pierre. Le
            métal porte bien le son. Sans doute dans les deux sens.
          en: >-
            It is warm. You put your ear to it: far away, steady blows, iron on stone. The metal carries sound well.
            Both ways, no doubt.
      - id: valve
        name:
          fr: la vanne de purge
          en: the purge valve
          gender: f
          aliases: [vanne, minuterie, horloge, engrenages, valve, timer, gears, clockwork]
        about:
          fr: >-
            Un volant rouge, mû par une minuterie plombée. Rien ne l'arrêtera, mais ses engrenages sont à nu, et un
            rien les ralentirait.
          en: >-
            A red wheel, driven by a sealed timer. Nothing will stop it, but its gears are bare, and it would not
            take much to slow them.
      - id: notebook
        name: {fr: le cahier, en: the notebook, gender: m, aliases: [carnet, relevés, logbook]}
        hidden: true
        about:
          fr: Onze mois de relevés. Dans la marge, de plus en plus gros, le même point d'interrogation.
          en: Eleven months of readings. In the margin, larger each time, the same question mark.
    deeds:
      - id: knock
        label: {fr: Frapper sur la conduite, en: Knock on the pipe}
        says: [je tape trois coups sur le tuyau, je cogne la canalisation avec ma crosse pour signaler ma présence,
          j'envoie un message en morse vers le fond, "je toque, histoire de voir si ça répond",
          je fais résonner le métal pour qu'on m'entende en bas, je réponds aux bruits en tambourinant sur le tube,
          I rap on the metal and wait for a reply, I bang out an SOS with my sword hilt, tap back in the same rhythm,
          I give the pipe a few good whacks, I try signalling to whoever is down there,
          I hammer on the tubing so they hear me below]
        hidden: true
        on: pipe
        words: [frapper, taper, cogner, toquer, signal, morse, répondre, knock, tap, bang, hit, answer]
        success:
          fr: >-
            Trois coups. Au fond, le bruit cesse. Une minute entière passe. Puis, timidement, comme on répond à un
            fantôme : trois coups.
          en: >-
            Three knocks. Far below, the noise stops. A whole minute passes. Then, timidly, as one answers a ghost:
            three knocks.
          reveal: alive
          mark: knocked
      - id: jam
        label: {fr: Saboter la vanne de purge, en: Sabotage the purge valve}
        says: [je coince un bout de métal dans les engrenages, je trafique la minuterie pour gagner du temps,
          je bloque le volant rouge avec ma lame, je bousille le mécanisme d'ouverture,
          je glisse une agrafe entre deux rouages, je dérègle l'horloge afin de retarder la purge,
          I wedge something into the gears, I tamper with the timer to buy some time,
          gum up the clockwork so it runs slow, I tie the red wheel so it cannot turn, I throw a spanner in the works,
          I try to disable the valve's mechanism]
        hidden: true
        on: valve
        words: [saboter, bloquer, coincer, ralentir, casser, dérégler, sabotage, jam, block, slow, break, disable]
        test:
          feat: tinker
          gain: {fr: la vanne ne s'ouvrira qu'à moitié, en: the valve will open only halfway}
          risk: {fr: la minuterie saute un cran, en: the timer skips a notch}
        success:
          fr: >-
            Une agrafe du formulaire, glissée entre deux dents. Si la purge a lieu, elle sera lente, et l'on aura le
            temps de courir.
          en: >-
            One staple from the form, slipped between two teeth. If the purge comes it will be slow, and there will
            be time to run.
          mark: jammed
        failure:
          fr: Un ressort vous cingle les doigts, et la minuterie avance d'un cran, l'air satisfait.
          en: A spring lashes your fingers, and the timer moves on a notch, looking pleased with itself.
          tick: purge
    exits:
      - to: concourse
        words: [sortir, dehors, leave, out, outside]

  - id: concourse
    name: {fr: le parvis, en: the concourse, gender: m, aliases: [place, galerie, hall, square, plaza]}
    text:
      - fr: >-
          Toutes les galeries de Carême mènent à la porte du Puits Sept : dix mètres d'acier soudé, percés d'un
          petit sas. Des bougies brûlent au pied de la plaque des morts. À gauche fume la cantine, à droite descend
          l'escalier de l'ossuaire ; là-haut, la serre de l'intendant luit comme un œil vert.
        en: >-
          Every gallery on Lent leads to the door of Shaft Seven: thirty feet of welded steel, with one small
          airlock in it. Candles burn below the memorial. To the left the canteen steams, to the right stairs go
          down to the ossuary; overhead, the steward's greenhouse glows like a green eye.
        unmark: below
    enter:
      fr: Un sergent et un vigile montent la garde. C'est beaucoup, pour une tombe.
      en: A sergeant and a guard stand watch. It seems a lot, for a tomb.
    people: dray
    things:
      - id: great_door
        name: {fr: la porte, en: the door, gender: f, aliases: [sas, soudure, gonds, airlock, weld, hinges]}
        about:
          fr: >-
            Pour une porte qui a contenu une explosion, elle n'a ni bosse ni trace de feu. Quant aux gonds du sas,
            ils ont été graissés cette semaine.
          en: >-
            For a door that held back an explosion, it has not a dent or a scorch on it. As for the hinges of the
            airlock, they were greased this week.
      - id: memorial
        name:
          fr: la plaque des morts
          en: the memorial
          gender: f
          aliases: [plaque, mémorial, noms, stèle, plaque of names, names, slab]
        hidden: true
        about:
          fr: >-
            Trois cent douze noms, sans une faute. Le graveur a daté son travail, en tout petit : la veille de
            l'accident.
          en: >-
            Three hundred and twelve names, without one slip. The engraver has dated his work, very small: the day
            before the accident.
      - id: tapers
        name: {fr: les bougies, en: the candles, gender: f, aliases: [bougie, flammes, cierges, candle, flames]}
        hidden: true
        about:
          fr: Chaque flamme a son petit compteur, et chaque compteur sa veuve. Aucune n'est éteinte.
          en: Each flame has its own little meter, and each meter its widow. Not one has been put out.
    deeds:
      - id: storm_door
        label: {fr: Forcer le passage, en: Fight your way to the airlock}
        says: [je fonce sur les gardes pour atteindre le sas, je dégaine et me fraie un chemin jusqu'à la porte,
          "je rentre dans le tas, tant pis pour le vigile", je donne l'assaut à l'entrée du puits,
          je bouscule les deux sentinelles et passe en force, j'assomme ceux qui me barrent la route,
          I charge the two men guarding the door, I draw my sword and cut a path through,
          rush the sentries and storm the entrance, "I barge past the guards, swinging",
          time to crack some heads and get in, I shoot my way into the shaft]
        verb: attack
        hidden: true
        again: true
        when: [not pass_key, not door_fight]
        words: [forcer le passage, assaut, vigile, storm, charge, fight my way]
        success: {fight: door_fight}
    exits:
      - to: canteen
      - to: ossuary
      - to: greenhouse
      - to: meters
      - to: shaft
        label: {fr: Passer le sas du Puits Sept, en: Go through the airlock into Shaft Seven}
        words: [sas, porte, airlock, door]
        when: [pass_key or shaft, not freed]
        barred:
          fr: "Le sas ne s'ouvre pas : il y faut une clé, et une raison de descendre."
          en: "The airlock stays shut: it takes a key, and a reason to go down."
      - {to: dock, when: freed}

  - id: canteen
    name:
      fr: la cantine
      en: the canteen
      gender: f
      aliases: [réfectoire, taverne, auberge, bar, cuisine, mess, tavern, inn, kitchen]
    text:
      - fr: >-
          De longues tables, une buée de chou. Les veuves de l'équipe de nuit mangent sans parler, parce que parler
          coûte. Au fond, une cuve de soupe grande comme une baignoire attend devant une trappe.
        en: >-
          Long tables and a fog of cabbage. The widows of the night shift eat without talking, because talk costs.
          At the back, a vat of soup as big as a bath stands waiting by a hatch.
      - when: [with joss, not dead oda, not gone oda, not reunited]
        fr: >-
          Oda lève les yeux. Elle pose sa louche, traverse la salle, et gifle Joss à toute volée. Puis elle
          l'empoigne par la barbe et ne le lâche plus.
        en: >-
          Oda looks up. She puts down her ladle, crosses the room, and slaps Joss with all her strength. Then she
          takes hold of his beard and does not let go.
        mark: [reunited, widows_know]
    enter:
      fr: La cantinière vous a déjà à l'œil. Dans un coin, un vieux pilote joue aux dominos.
      en: The cook already has her eye on you. In a corner, an old pilot is playing dominoes.
    people: [oda, fenn]
    things:
      - id: vat
        name:
          fr: la cuve de soupe
          en: the vat of soup
          gender: f
          aliases: [cuve, soupe, marmite, trappe, monte-plats, vat, soup, pot, hatch, lift]
        about:
          fr: >-
            « Engrais pour la serre, 312 parts, chaque nuit », dit l'étiquette. La serre est en haut. Le monte-plats
            ne fait que descendre. En se serrant, on tiendrait derrière la cuve.
          en: >-
            “Fertiliser for greenhouse, 312 portions, nightly,” says the label. The greenhouse is upstairs. This
            lift only goes down. There would just be room to crouch behind the vat.
          reveal: soup_run
      - id: diners
        name: {fr: les veuves, en: the widows, gender: f, aliases: [tables, clientes, femmes, women, diners]}
        hidden: true
        about:
          fr: Elles respirent à tour de rôle, dirait-on. Plusieurs ont mis un second couvert, par habitude.
          en: They seem to be taking turns to breathe. Several have laid a second place, out of habit.
      - id: dominoes
        name: {fr: les dominos, en: the dominoes, gender: m, aliases: [domino, chaise, partie, chair, game]}
        hidden: true
        about:
          fr: En os. Mieux vaut ne pas demander. La chaise mène de quarante points.
          en: Made of bone. Better not to ask. The chair is forty points ahead.
    deeds:
      - id: ride_soup
        label: {fr: Descendre avec la soupe, en: Ride down with the soup}
        says: [je grimpe dans le monte-plats avec la cuve, je me tasse derrière la marmite et me laisse descendre,
          je prends le même chemin que les rations, "hop, dans la trappe, direction le fond",
          j'accompagne la livraison de soupe jusqu'aux mineurs, je me sers du monte-plats comme ascenseur,
          I squeeze into the service lift beside the vat, I hitch a ride with tonight's rations,
          take the dumbwaiter to the bottom, I crouch behind the pot and let it carry me down,
          I climb through the hatch to follow the food, I smuggle myself into the mine with the delivery]
        on: vat
        when: [soup_run, not shaft]
        words: [cacher, monte-plats, trappe, descendre, cuve, hide, lift, hatch, ride, vat]
        test: &soup_test
          feat: endure
          gain: {fr: vous arrivez en bas sans dommage, en: you get to the bottom unharmed}
          risk: {fr: vous y arrivez avec des brûlures, en: you get there scalded}
        success: &soup_ridden
          fr: >-
            Six cents mètres dans le noir, la joue contre la tôle brûlante. Vous sentirez le chou jusqu'à la fin de
            vos jours.
          en: >-
            Two thousand feet in the dark, your cheek against hot tin. You will smell of cabbage for the rest of
            your life.
          go: shaft
        failure: &soup_spilt
          fr: >-
            À mi-course, le monte-plats se coince, puis lâche d'un coup. Vous recevez quarante parts sur les genoux.
          en: Halfway down the lift sticks, then drops all at once. You get forty portions in your lap.
          mark: bruised
          hurt: 1
          tick: purge
          go: shaft
      - id: stow_away
        label: {fr: Vous cacher contre la cuve et descendre avec elle, en: Hide by the vat and ride down with it}
        says: [je me planque derrière la grosse marmite, je m'accroupis entre la cuve et la trappe,
          je me glisse en douce dans le monte-plats, je me dissimule contre le chaudron avant son départ,
          je me fais toute petite derrière la soupe, je passe par la trappe sans qu'on me voie,
          I duck out of sight behind the big pot, I stow away in the service lift,
          crouch by the hatch where the vat conceals me, I tuck myself in behind the soup,
          I sneak into the dumbwaiter while nobody is watching, I use the cauldron as cover and stay put]
        hidden: true
        on: vat
        when: [not soup_run, not shaft]
        words: [cacher, monte-plats, trappe, hide, lift, hatch]
        test: *soup_test
        success: *soup_ridden
        failure: *soup_spilt
      - id: eat
        label: {fr: Manger un bol de soupe, en: Eat a bowl of soup}
        says: [j'avale ma soupe tant qu'elle est chaude, je goûte le bouillon au chou,
          je m'attable et je casse la croûte, je prends une cuillère et vide mon écuelle,
          je dîne pour reprendre des forces, "je me sers une louche, j'ai faim", I tuck into the cabbage broth,
          I sit down for a hot meal, grab a spoon and get some grub in me, I sip what Oda served me,
          I have some supper to get my strength back, I slurp it down before it gets cold]
        hidden: true
        words: [manger, goûter, boire, bol, eat, taste, drink, bowl]
        success:
          fr: >-
            Du chou, de l'eau, et un souvenir de chou. C'est chaud, et c'est la première chose qu'on ne vous facture
            pas.
          en: >-
            Cabbage, water, and a memory of cabbage. It is hot, and the first thing that you have not been billed
            for.
          rest: breather
      - id: warn_widows
        label: {fr: Dire aux veuves de faire leurs paquets, en: Tell the widows to pack}
        says: ["Mesdames, bouclez vos valises, vos maris vous attendent au quai",
          "Prenez les enfants et vos affaires, on part cette nuit",
          "Vos hommes sont sortis, préparez-vous à les suivre !", je préviens les familles qu'il faut plier bagage,
          j'annonce le départ aux femmes attablées, je demande aux veuves de rassembler leurs baluchons,
          "Ladies, gather your things, we leave tonight", "Fetch your children and get to the dock, all of you",
          "Your husbands are out, so grab your bags and hurry!", I warn the families to get ready to go,
          I ask the women at the tables to collect their belongings,
          I let the miners' wives know it's time to clear out]
        verb: talk
        when: [freed, not widows_know]
        words: [veuves, familles, prévenir, widows, families, warn]
        success:
          fr: >-
            Vous le dites en une phrase. Personne ne crie. Cent cuillères se posent, et la salle se vide en
            direction du quai.
          en: >-
            You say it in one sentence. Nobody cries out. A hundred spoons are laid down, and the room empties
            towards the dock.
          mark: widows_know
    exits:
      - to: concourse
        words: [sortir, dehors, leave, out, outside]

  - id: ossuary
    name:
      fr: l'ossuaire
      en: the ossuary
      gender: m
      aliases: [morgue, crypte, infirmerie, escalier, crypt, mortuary, infirmary, stairs]
    text:
      fr: >-
        Il gèle. Trois cent douze urnes de fer-blanc s'alignent sur des étagères neuves, face au four crématoire.
        Devant la dernière rangée, la flamme d'une veilleuse se couche obstinément vers le mur.
      en: >-
        It is freezing. Three hundred and twelve tin urns stand on new shelves, facing the furnace. In front of the
        last row, the flame of a vigil lamp leans stubbornly towards the wall.
      unmark: below
    enter:
      fr: Sur la table d'autopsie, une femme en blouse se redresse et cherche ses lunettes.
      en: On the autopsy table, a woman in a white coat sits up and feels for her glasses.
    people: ilvane
    things:
      - id: urns
        name: {fr: les urnes, en: the urns, gender: f, aliases: [urne, cendres, étagères, urn, ashes, shelves]}
        about:
          fr: >-
            Vous en dévissez une, puis trois. Pas un éclat d'os, pas une dent : du mâchefer, pesé au gramme près.
          en: "You unscrew one, then three. Not a chip of bone, not a tooth: furnace slag, weighed out to the gram."
          reveal: slag
      - id: lamp
        name:
          fr: la veilleuse
          en: the vigil lamp
          gender: f
          aliases: [flamme, lampe, mur, courant d'air, grille, lamp, flame, wall, draught, grating]
        about:
          fr: >-
            Un courant d'air. Derrière les urnes, une grille large comme un cercueil aspire doucement. On y a peint
            un 7.
          en: >-
            A draught. Behind the urns, a grating as wide as a coffin is gently breathing in. A 7 is painted on it.
          reveal: duct
      - id: furnace
        name: {fr: le four, en: the furnace, gender: m, aliases: [crématoire, oven, crematorium]}
        about:
          fr: Il prend un corps à la fois, en deux heures. Son compteur indique neuf crémations pour toute l'année.
          en: >-
            It takes one body at a time, and two hours over each. Its counter shows nine cremations for the whole
            year.
      - id: slab
        name: {fr: la table d'autopsie, en: the autopsy table, gender: f, aliases: [table, bécher, beaker]}
        hidden: true
        about:
          fr: Un oreiller, une couverture, un alambic. Elle n'a pas servi à autre chose depuis longtemps.
          en: A pillow, a blanket and a still. It has not been used for anything else in a long while.
    deeds:
      - id: open_urn
        label: {fr: Ouvrir une urne, en: Open an urn}
        says: [je dévisse un couvercle pour vérifier les cendres, je vide une urne sur la table,
          je décapsule un de ces pots en fer-blanc, je renverse les cendres dans ma main,
          je descelle l'urne d'un mineur au hasard, je force le couvercle et tamise le contenu,
          I unscrew one of the tins, I tip the ashes out onto the floor, pop the lid off the nearest urn,
          I prise one open and sift for bone, I take a jar off the shelf and unseal it,
          I pour a miner's remains into my palm]
        hidden: true
        on: urns
        when: not slag
        words: [ouvrir, dévisser, vider, open, unscrew, empty]
        success:
          fr: "Le couvercle grince. Pas un éclat d'os, pas une dent : du mâchefer. Dans la suivante aussi."
          en: "The lid squeals. Not a chip of bone, not a tooth: furnace slag. The next is the same."
          reveal: slag
    exits:
      - to: concourse
        words: [sortir, remonter, leave, out, upstairs]
      - to: ducts
        when: [duct, not freed]
        label: {fr: Ramper dans la gaine d'aération, en: Crawl into the air duct}

  - id: greenhouse
    name:
      fr: la serre
      en: the greenhouse
      gender: f
      aliases: [jardin, bureau de l'intendant, intendance, garden, steward's office, conservatory]
    text:
      fr: >-
        L'air est si riche qu'il fait tourner la tête. Sous les lampes pousse un citronnier, le seul arbre à quatre
        années-lumière. Un bureau d'acajou disparaît sous les boutures ; un microphone y trône, incongru.
      en: >-
        The air is so rich that it makes your head swim. Under the lamps grows a lemon tree, the only tree for four
        light years. A mahogany desk is half buried in cuttings; a microphone stands on it, out of place.
    enter: {fr: Un petit homme taille les branches en fredonnant., en: A small man hums as he prunes.}
    people: vauquelin
    things:
      - id: tree
        name:
          fr: le citronnier
          en: the lemon tree
          gender: m
          aliases: [arbre, citrons, branches, fleurs, lampes, tree, lemons, blossom, lamps]
        about:
          fr: >-
            Il consomme autant que quarante familles. Onze citrons, numérotés à l'encre. Le plus bas pend à portée
            de main.
          en: It uses as much as forty families. Eleven lemons, numbered in ink. The lowest hangs within reach.
      - id: microphone
        name: {fr: le microphone, en: the microphone, gender: m, aliases: [micro, mic]}
        about:
          fr: >-
            Son fil plonge dans le sol. À côté, un texte raturé, « à faire lire par Sorne » : « Courage, derniers
            enfants de Carême. Dehors, tout est mort. Le quota est relevé de six pour cent. »
          en: >-
            Its wire runs into the floor. Beside it is a much-corrected script, “for Sorne to read”: “Take heart,
            last children of Lent. Outside, all is dead. The quota is raised by six per cent.”
          reveal: [alive, last_ones]
      - id: mahogany
        name: {fr: le bureau d'acajou, en: the mahogany desk, gender: m, aliases: [acajou, boutures, cuttings]}
        hidden: true
        about:
          fr: Du vrai bois. Tout y est poudré de terreau, sauf un plateau de semis, qu'on doit soulever souvent.
          en: >-
            Real wood. Everything on it is dusted with soil, except one tray of seedlings that must be lifted often.
    deeds:
      - id: rifle_desk
        label: {fr: Fouiller le bureau en douce, en: Go through the desk on the quiet}
        says: [j'ouvre les tiroirs pendant qu'il taille son arbre, je farfouille dans les papiers de l'intendant,
          je soulève le plateau de semis pour trouver ses comptes, je cherche le registre noir sous les boutures,
          je fais main basse sur ses dossiers dès qu'il se retourne,
          je retourne discrètement le meuble d'acajou en quête de preuves,
          I rummage in the drawers while his back is turned, I hunt for the black ledger under the cuttings,
          snoop through the steward's paperwork, I lift the seedling tray to find what he hides,
          I secretly search the mahogany desk for evidence, I try to swipe his account books]
        when: not ledger
        words: [bureau, tiroir, papiers, registre, boutures, voler, desk, drawer, papers, ledger, cuttings, steal]
        test:
          feat: search
          helps:
            - when: scheme
              why: {fr: vous savez quoi chercher, en: you know what to look for}
          gain: {fr: vous trouvez ce qu'on y cache, en: you find what is kept there}
          risk: {fr: "vous y laissez du temps, et des traces", en: "it takes time, and leaves traces"}
        success:
          fr: >-
            Sous un plateau de semis, un registre noir. Puits Sept, production de la semaine : en hausse. Salaires :
            néant. Il tient tout juste sous votre bras.
          en: >-
            Under a tray of seedlings, a black ledger. Shaft Seven, output this week: up. Wages: nil. It just fits
            under your arm.
          reveal: [alive, scheme]
          give: ledger
        failure:
          fr: >-
            Le tiroir du bas résiste, et un voyant rouge s'allume sous le plateau : quelque part, on est prévenu.
            Vous n'avez vu qu'un bordereau. Minerai du Puits Sept, livré hier ; double des comptes au quai.
          en: >-
            The bottom drawer sticks, and a red light comes on under the top: somebody, somewhere, has been told.
            All you saw was a docket. Ore from Shaft Seven, delivered yesterday; duplicate accounts at the dock.
          reveal: alive
          mark: warned
          tick: purge
      - id: pick_lemon
        label: {fr: Cueillir un citron, en: Pick a lemon}
        says: [je détache le fruit le plus bas, je chipe un citron au passage, je glisse un agrume dans ma poche,
          je tends la main et décroche un des fruits numérotés, je vole un citron pour le montrer plus tard,
          je me sers sur l'arbre de l'intendant, I pluck the lowest fruit, I nick one of his precious lemons,
          twist one off the branch and pocket it, I help myself to some citrus, I take a lemon from the tree as proof,
          I reach up and snap off a numbered fruit]
        verb: take
        hidden: true
        on: tree
        words: [citron, cueillir, voler, fruit, lemon, pick, steal, pluck]
        success:
          fr: Le numéro sept se détache sans un bruit. Il vaut deux ans de votre traitement.
          en: Number seven comes away without a sound. It is worth two years of your pay.
          give: lemon
      - id: broadcast
        label: {fr: Parler dans le microphone, en: Speak into the microphone}
        says: [j'allume le micro et j'appelle les mineurs, "Allô, le Puits Sept, vous m'entendez ? Tenez bon !",
          je diffuse un message vers le fond de la mine, j'empoigne le micro et je gueule la vérité,
          je passe une annonce à la place de la Voix, "Ici la surface, nous sommes vivants, les secours arrivent",
          I switch on the mic and call the shaft, "Hello, Shaft Seven, can anyone down there hear me?",
          I broadcast that the colony is still alive, grab the mike and yell a warning,
          I make an announcement over the steward's line, "Attention all miners, this is the surface, help is coming"]
        hidden: true
        on: microphone
        when: not roused
        words: [micro, annoncer, diffuser, crier, allumer, microphone, announce, broadcast, shout, switch on]
        success:
          fr: >-
            « Ici Carême. Nous sommes vivants. Tenez bon, j'arrive. » Une sécurité coupe la ligne, et une sonnerie
            part au loin. Mais c'est passé.
          en: >-
            “This is Lent. We are alive. Hold on, I'm coming.” A cut-out kills the line, and a bell goes off in the
            distance. But it got through.
          mark: [knocked, warned]
    exits:
      - to: concourse
        words: [sortir, redescendre, leave, out, downstairs]

  - id: ducts
    name:
      fr: la gaine d'aération
      en: the air duct
      gender: f
      aliases: [gaine, gaines, conduit, grille, aération, duct, ducts, vent, grating]
    restless: {fr: On ne dort pas dans un vent pareil., en: Nobody could sleep in this wind.}
    text:
      - fr: >-
          Le vent vous pousse dans le dos. La gaine débouche dans une chambre de ventilation aux parois polies comme
          un miroir, où traînent de vieux boulons.
        en: >-
          The wind shoves at your back. The duct opens into a fan chamber, its walls scoured mirror bright, its
          floor littered with old bolts.
      - when: not past_sweep
        fr: >-
          En travers du passage, une chose à huit bras racle la tôle. Elle n'a pas d'yeux. Elle s'arrête chaque fois
          que vous respirez.
        en: >-
          Across the way, a thing with eight arms is scraping the metal. It has no eyes. It stops each time you
          breathe.
    things:
      - id: machine
        name:
          fr: le Ramoneur
          en: the Sweep
          gender: m
          aliases: [machine, chose, robot, automate, bras, thing, automaton, arms]
        when: not past_sweep
        about:
          fr: >-
            Un automate de curage, vieux de trois siècles. Deux cornets de cuivre lui servent d'oreilles, et un
            capot bâille sur son dos. Un lambeau de combinaison pend à l'un des racloirs.
          en: >-
            A duct-cleaning automaton, three centuries old. Two copper horns serve it for ears, and a panel gapes on
            its back. A rag of overall hangs from one of the scrapers.
          mark: knows_sweep
      - id: bolts
        name:
          fr: les boulons
          en: the bolts
          gender: m
          aliases: [boulon, écrou, parois, ventilateur, bolt, nut, walls, fan]
        about:
          fr: >-
            Gros comme des noix, et tous au même endroit, au fond d'un conduit latéral. Quelques-uns ont roulé
            jusqu'à vos pieds.
          en: Big as walnuts, and nearly all in one spot, down a side duct. A few have rolled as far as your feet.
    deeds:
      - id: creep
        label: {fr: Passer en retenant votre souffle, en: "Creep past, holding your breath"}
        says: ["j'avance sur la pointe des pieds, sans respirer", je me faufile le long de la paroi en silence,
          je contourne le Ramoneur à pas de loup, je traverse la chambre en apnée,
          j'ôte mes bottes pour filer sans un bruit, je me glisse en douce entre ses bras, I tiptoe round the Sweep,
          I inch along the wall without making a sound, sneak by while it's busy scraping,
          I take a deep breath and slip under its arms, I crawl across silently so it cannot hear me,
          "I pad through, quiet as a mouse"]
        when: not past_sweep
        words: [faufiler, discrètement, silence, contourner, apnée, creep, sneak, quietly, slip past]
        test:
          feat: sneak
          helps:
            - when: knows_sweep
              why: {fr: vous savez qu'il chasse à l'oreille, en: you know that it hunts by ear}
          gain: {fr: vous passez, en: you get by}
          risk: {fr: il vous entend, en: it hears you}
        success:
          fr: >-
            Quarante pas sans respirer. Un racloir vous effleure les cheveux. C'est la première économie que vous
            faites faire à la Régie.
          en: >-
            Forty steps without a breath. A scraper brushes your hair. It is the first saving that you have made for
            the Office.
          mark: past_sweep
        failure:
          fr: Au trente-huitième pas, vos poumons vous trahissent.
          en: On the thirty-eighth step, your lungs betray you.
          fight: sweep_fight
      - id: unplug
        label: {fr: Débrancher la machine, en: Shut the machine down}
        says: [j'ouvre le capot et je coupe l'alimentation, je cherche l'interrupteur dans son dos pour l'éteindre,
          je désactive le Ramoneur, je bidouille ses circuits pour le mettre en veille,
          je sectionne les fils de l'automate, j'abaisse le levier d'arrêt du robot,
          I reach into the back panel and cut the power, I flip the Sweep's off switch, pull the plug on that thing,
          I rewire the automaton so it stops, I disconnect its battery,
          I fiddle with the robot's innards to deactivate it]
        on: machine
        when: not past_sweep
        words: [débrancher, éteindre, désactiver, capot, pirater, unplug, switch off, disable, panel, hack]
        test:
          feat: tinker
          gain: {fr: elle s'arrête, en: it stops}
          risk: {fr: "elle s'arrête, mais pas avant de vous entailler", en: "it stops, but not before it cuts you"}
        success:
          fr: >-
            Sous le capot, un levier et un mot gravé : DIMANCHE. Les huit bras se replient avec ce qui ressemble à
            du soulagement.
          en: >-
            Under the panel is a lever and one engraved word: SUNDAY. The eight arms fold with something like
            relief.
          mark: past_sweep
        failure:
          fr: >-
            Ce n'était pas ce fil-là. Ni celui-ci. Le bon est le neuvième, et vous avez laissé un peu de peau sur
            les huit autres.
          en: >-
            Not that wire. Nor that one. The right one is the ninth, and you have left some skin on the other eight.
          mark: [past_sweep, bruised]
          hurt: 2
          tick: purge
      - id: decoy
        label: {fr: Lancer un boulon au loin, en: Throw a bolt down the side duct}
        says: [je jette un écrou dans le conduit latéral, je fais diversion avec un bout de ferraille,
          je balance un truc plus loin pour l'attirer, j'envoie rouler des boulons pour éloigner le Ramoneur,
          je détourne son attention par un bruit ailleurs, je ramasse un boulon et le fais ricocher derrière lui,
          I toss a nut to draw it away, I chuck some scrap the other way, lure the Sweep off with a clatter,
          I make a noise somewhere else as a distraction, I fling a handful of bolts far from me,
          I send it chasing after a bit of metal]
        hidden: true
        on: bolts
        when: not past_sweep
        words: [lancer, jeter, diversion, bruit, distraire, boulon, throw, toss, distract, noise, decoy, bolt]
        success:
          fr: >-
            Le boulon rebondit longtemps dans le conduit latéral. Le Ramoneur s'y rue, ravi, comme un chien de trois
            siècles.
          en: >-
            The bolt clatters a long way down the side duct. The Sweep tears after it, overjoyed, like a
            three-hundred-year-old dog.
          mark: past_sweep
      - id: smash
        label: {fr: Attaquer la machine, en: Attack the machine}
        says: [je vide mon chargeur sur le Ramoneur, je lui tranche les bras à coups d'épée,
          je démolis ce tas de ferraille, "je fonce sur l'automate, lame au poing", je tire dans ses cornets de cuivre,
          j'engage le combat contre le robot, I open fire on the Sweep, I hack at its arms with my sword,
          smash the damn thing to bits, I put a bullet in the automaton, I charge the robot head on,
          I fight the eight-armed thing until it's scrap]
        verb: attack
        on: machine
        again: true
        when: not past_sweep
        words: [tirer, détruire, shoot, destroy]
        success: {fight: sweep_fight}
    exits:
      - to: shaft
        words: [continuer, avancer, descendre, onward, down, ahead]
        when: past_sweep
        barred:
          fr: La machine tient toute la largeur du passage.
          en: The machine fills the whole width of the way.
      - to: ossuary

  - id: shaft
    name: {fr: le Puits Sept, en: Shaft Seven, gender: m, aliases: [puits, mine, fond, shaft, pit]}
    text:
      - when: not roused
        fr: >-
          Des lampes, par centaines. Des hommes et des femmes gris de poussière poussent des wagonnets vers un
          monte-charge, sous un haut-parleur fleuri de papier. Toute une paroi est couverte d'écriture.
        en: >-
          Lamps, hundreds of them. Men and women grey with dust are pushing tubs towards a hoist, under a
          loudspeaker decked with paper flowers. One whole wall is covered in writing.
      - when: roused
        fr: Les pioches se sont tues. Les mineurs attendent autour du monte-charge, leur baluchon aux pieds.
        en: The picks have fallen silent. The miners wait round the hoist, their bundles at their feet.
      - mark: below
    enter:
      fr: >-
        Une lampe se tourne vers vous, puis toutes. Quelqu'un laisse tomber sa pelle. Un grand barbu fend la foule.
      en: >-
        One lamp turns towards you, then all of them. Somebody drops a shovel. A big bearded man comes through the
        crowd.
      reveal: alive
      close: who_breathes
      open: way_out
    people: joss
    things:
      - id: wall
        name: {fr: la paroi, en: the wall, gender: f, aliases: [mur, écriture, noms, inscriptions, writing, names]}
        about:
          fr: >-
            Neuf mille noms, gravés au burin, avec de petites lampes au pied. C'est un monument aux morts. Ils y ont
            mis toute la colonie.
          en: >-
            Nine thousand names, cut with a chisel, with little lamps beneath. It is a memorial. They have put the
            whole colony on it.
          reveal: last_ones
      - id: speaker
        name:
          fr: le haut-parleur
          en: the loudspeaker
          gender: m
          aliases: [Voix, fleurs, fil, speaker, Voice, flowers, wire]
        about:
          fr: >-
            On l'a repeint en or. La Voix, dit-on, est celle de la dernière machine. Mais le fil qui en sort porte
            une étiquette de la Compagnie, et il suffirait de l'arracher du mur pour la lire.
          en: >-
            It has been painted gold. The Voice, they say, is that of the last machine. But its wire carries a
            Company tag, which anyone could read by pulling it out of the wall.
      - id: hoist
        name:
          fr: le monte-charge
          en: the hoist
          gender: m
          aliases: [cage, cabestan, wagonnets, ascenseur, capstan, tubs, elevator]
        about:
          fr: >-
            Une cage grande comme une chapelle, qui monte au quai. Le moteur ne se commande que d'en haut ; reste le
            cabestan, et ses cinquante barres.
          en: >-
            A cage as big as a chapel, which goes up to the dock. The motor is worked from above; that leaves the
            capstan, and its fifty bars.
      - id: workers
        name:
          fr: les mineurs
          en: the miners
          gender: m
          aliases: [hommes, femmes, foule, lampes, men, women, crowd, lamps]
        hidden: true
        about:
          fr: >-
            Maigres, propres, disciplinés. Tous portent le deuil. Ils ont ouvert une école, pour le jour où il y
            aurait des enfants.
          en: >-
            Thin, clean and orderly. All are in mourning. They have started a school, against the day when there
            might be children.
    deeds:
      - id: rouse
        label: {fr: Convaincre les mineurs que Carême est vivante, en: Convince the miners that Lent is alive}
        says: ["Écoutez-moi tous, le dôme n'a jamais cédé !",
          "Vos familles sont vivantes, elles vous attendent là-haut",
          "On vous ment depuis onze mois, lâchez vos pioches et suivez-moi",
          je monte sur un wagonnet et harangue la foule, j'explique aux ouvriers que la colonie n'a pas péri,
          je les supplie de me croire avant la purge, "You are not the last, there's a whole town above you!",
          "Your wives light candles for you every night, come home", "The Voice lied, folks, nobody died up there",
          I give a speech to rally the workers, I tell the crowd the colony never perished,
          I beg them all to believe me and man the capstan]
        when: not roused
        words: [mineurs, foule, vérité, discours, purge, vivants, mensonge, suivre, miners, crowd, truth, speech,
          alive, lie, follow]
        test:
          feat: persuade
          difficulty: 1
          helps:
            - when: knocked
              why: {fr: ils ont entendu votre signal, en: they heard your signal}
            - when: ledger
              why: {fr: vous lisez le registre à voix haute, en: you read the ledger aloud}
            - when: milo or ask_accident
              why: {fr: vous avez des nouvelles des leurs, en: you have news of their families}
          gain: {fr: ils vous suivent comme un seul homme, en: they follow you as one}
          risk: {fr: il faudra les gagner un par un, en: you will have to win them one by one}
        success:
          fr: >-
            Vous ne faites pas de discours. Vous leur dites ce qu'il y avait ce soir à la cantine, et combien de
            bougies brûlent devant leur porte. Une femme se met à rire, ou à pleurer. Puis ils courent au cabestan.
          en: >-
            You make no speech. You tell them what was for supper in the canteen, and how many candles burn outside
            their door. A woman starts laughing, or crying. Then they run for the capstan.
          mark: [roused, united]
          join: joss
        failure:
          fr: >-
            Une pierre vous atteint au front. Ils ont fait leur deuil une fois, et ne veulent pas avoir à le
            refaire. Il faut aller de paillasse en paillasse, pendant des heures, avant d'avoir assez de bras.
          en: >-
            A stone catches you on the forehead. They have grieved once, and do not want to have to do it again. You
            must go from bunk to bunk, for hours, before you have arms enough.
          mark: roused
          join: joss
          hurt: 1
          tick: [purge, purge]
      - id: show_lemon
        label: {fr: Montrer le citron aux mineurs, en: Show the miners the lemon}
        says: [je sors le citron de ma poche et le brandis, je leur fais sentir le fruit,
          je fais circuler l'agrume de main en main, "Ça pousse sur un monde mort, un citron frais ?",
          je tends le citron à Joss comme preuve, j'entaille l'écorce pour que l'odeur gagne la foule,
          I hold up the fruit for all to see, I pass the lemon round the crowd, "Smell this, it was picked tonight",
          I cut the peel and let them sniff it, I hand over the citrus as proof that things still grow,
          whip out the lemon and wave it at them]
        verb: give
        on: lemon
        when: [lemon, not roused]
        words: [citron, montrer, lemon, show]
        success:
          fr: >-
            Vous entamez l'écorce d'un coup d'ongle. L'odeur traverse la foule comme une rumeur. Le fruit passe de
            main en main, avec sa feuille encore verte. Rien ne pousse sur un monde mort ; ils vont au cabestan sans
            un mot.
          en: >-
            You nick the peel with a thumbnail. The smell goes through the crowd like a rumour. The fruit passes
            from hand to hand, its leaf still green. Nothing grows on a dead world; they go to the capstan without a
            word.
          take: lemon
          mark: [roused, united]
          join: joss
      - id: pull_wire
        label: {fr: Arracher le fil du haut-parleur, en: Pull out the loudspeaker's wire}
        says: [je tire un grand coup sur le câble, je débranche la Voix,
          j'extirpe le fil du mur pour leur faire lire l'étiquette, je dézingue leur haut-parleur doré,
          je sectionne le cordon pour faire taire cette boîte, je dégage le câblage et exhibe la marque de la Compagnie,
          I yank the cable out of the wall, I rip the cord free and show them the Company tag,
          unplug their precious Voice, I tear the golden speaker off its lead, I cut the line so it never speaks again,
          I tug the wiring loose to expose the label]
        hidden: true
        on: speaker
        when: not roused
        words: [arracher, tirer, étiquette, fil, casser, pull, rip, tag, wire, smash]
        success:
          fr: >-
            La foule gronde, puis quelqu'un lit l'étiquette tout haut : « Révisé le mois dernier. Prochaine visite :
            inutile. » Le silence dure. C'est à coups de pioche qu'ils décrochent la Voix.
          en: >-
            The crowd growls, until somebody reads the tag aloud: “Serviced last month. Next visit: not required.”
            The silence lasts. They take the Voice down with their picks.
          mark: [roused, united]
          join: joss
    exits:
      - to: dock
        label: {fr: Monter au quai avec les mineurs, en: Go up to the dock with the miners}
        words: [monte-charge, cage, monter, remonter, hoist, go up, ascend]
        when: roused
        barred:
          fr: Il faut cent bras au cabestan, et pas un mineur ne bouge.
          en: The capstan needs a hundred arms, and not one miner moves.
      - to: concourse
        label: {fr: "Ressortir par le sas, sans les mineurs", en: "Slip out by the airlock, without the miners"}
        words: [sas, porte, airlock, door]
        then:
          - when: not came_back
            fr: >-
              De ce côté-ci, le sas n'a même pas de serrure : la peur du vide suffisait. Dehors, on fait mine de ne
              pas vous voir. Officiellement, personne ne peut sortir de là.
            en: >-
              On this side the airlock does not even have a lock: the fear of vacuum was enough. Outside, people
              take care not to see you. Officially, nobody can come out of there.
            mark: came_back

  - id: dock
    name: {fr: le quai, en: the dock, gender: m, aliases: [port, embarcadère, docks, quay, wharf]}
    restless:
      fr: Trois cents personnes attendent que vous décidiez.
      en: Three hundred people are waiting for you to decide.
    text:
      - fr: >-
          Sous une verrière pleine d'étoiles, des collines de minerai attendent le cargo. La barge funéraire est
          amarrée au bout du quai, noire et ventrue, près d'une guérite.
        en: >-
          Under a glass roof full of stars, hills of ore wait for the freighter. The funeral barge lies at the end
          of the dock, black and big-bellied, next to a tally hut.
        unmark: below
      - when: not freed
        fr: La sortie est gardée.
        en: The way out is guarded.
      - when: freed
        fr: Les mineurs se sont assis par terre, le nez en l'air. Ils attendent de savoir s'ils sont vivants.
        en: The miners have sat down on the floor, faces turned up. They are waiting to hear whether they are alive.
    enter:
      - fr: >-
          Dans la cage, pendant la montée, une vieille haveuse a fait le calcul : vivants, ils devront onze mois
          d'air. Leurs petits-enfants paieront encore. À moins d'un papier qui accuse quelqu'un d'autre.
        en: >-
          In the cage, on the way up, an old driller has done the sum: alive, they will owe eleven months of air.
          Their grandchildren will still be paying. Unless there is a paper that puts it on somebody else.
        reveal: debt
        open: who_pays
      - when: not warned
        fr: Une femme en manteau gris renverse son thé en voyant la cage. Son vigile cherche sa matraque.
        en: A woman in a grey coat spills her tea at the sight of the cage. Her guard gropes for his club.
      - when: warned
        fr: >-
          On vous attendait. Une femme en manteau gris a posé son pistolet sur un cercueil, à côté de son thé. Un
          vigile se tient devant elle.
        en: >-
          You were expected. A woman in a grey coat has laid her pistol on a coffin, next to her tea. A guard stands
          in front of her.
    people: sorne
    things:
      - id: barge
        name:
          fr: la barge funéraire
          en: the funeral barge
          gender: f
          aliases: [barge, vaisseau, corbillard, ship, hearse]
        about:
          fr: >-
            Cinq cents couchettes, et pas un compteur à bord. Sur la carte du poste de pilotage, un doigt a usé le
            papier autour d'un petit monde bleu : Relevailles, air libre.
          en: >-
            Five hundred berths, and not one meter aboard. On the chart in the wheelhouse, a finger has worn the
            paper thin around a small blue world: Candlemas, free air.
          reveal: free_air
      - id: stars
        name: {fr: les étoiles, en: the stars, gender: f, aliases: [verrière, ciel, glass roof, sky]}
        hidden: true
        about:
          fr: "Elles ne scintillent pas : il faudrait de l'air. L'une d'elles, très bas, est un peu bleue."
          en: "They do not twinkle: that would take air. One of them, low down, is faintly blue."
      - id: hut
        name: {fr: la guérite, en: the tally hut, gender: f, aliases: [cabane, minerai, hut, ore]}
        hidden: true
        about:
          fr: Un poêle, une bouilloire, des casiers à bordereaux. Tout ce qui monte du puits est noté ici.
          en: >-
            A stove, a kettle, and pigeonholes for dockets. Everything that comes up the shaft is written down here.
    deeds:
      - id: storm_dock
        label: {fr: Prendre le quai de force, en: Take the dock by force}
        says: [je charge la contremaîtresse et son vigile, j'ouvre le feu pour dégager la sortie,
          "À l'assaut, les gars, balayez-les !", "je jaillis de la cage, l'épée au clair",
          on leur rentre dedans et on s'empare du quai, je mène les mineurs à l'attaque, I lead the miners in a charge,
          I come out of the cage shooting, rush Sorne and her guard, we fight our way to the exit,
          I draw steel and storm the wharf, "enough talk, let's flatten them both"]
        verb: attack
        again: true
        when: not freed
        words: [assaut, charger, vigile, storm, charge, guard]
        success: {fight: dock_fight}
      - id: search_hut
        label: {fr: Fouiller la guérite, en: Search the tally hut}
        says: [je retourne la cabane à la recherche d'une preuve, j'épluche les bordereaux dans les casiers,
          je cherche le double du registre près du poêle, je farfouille dans le cagibi de Sorne,
          je passe la guérite au peigne fin, je vide les tiroirs du poste pour trouver les comptes,
          I ransack the shack for written proof, I go through the dockets in the pigeonholes,
          hunt for a duplicate ledger in Sorne's booth, I turn the little office upside down,
          I dig through the ore records for evidence of fraud, I rummage behind the stove and kettle for papers]
        when: [freed, not ledger]
        words: [guérite, minerai, papiers, registre, preuve, hut, ore, papers, ledger, proof]
        test:
          feat: search
          helps:
            - when: failed rifle_desk or scheme
              why: {fr: vous savez quoi chercher, en: you know what to look for}
          gain: {fr: vous trouvez une preuve écrite, en: you find proof in writing}
          risk: {fr: il n'en reste rien ici, en: there is none left here}
        success:
          fr: "Sous la boîte à thé : le double du registre, paraphé à chaque page."
          en: "Under the tea caddy: the duplicate ledger, initialled on every page."
          reveal: scheme
          give: ledger
        failure:
          fr: Le poêle est plein de papier brûlé. S'il reste un registre, il est dans la serre.
          en: The stove is full of burnt paper. If there is still a ledger, it is in the greenhouse.
          mark: ashes
          tick: purge
      - id: register
        label:
          fr: Mener les mineurs au guichet et les déclarer vivants
          en: March the miners to the counter and declare them alive
        says: [j'invoque l'article 40 pour toute l'équipe, je conduis tout le monde à la Régie se faire enregistrer,
          je tamponne vivant sur chaque dossier, "Tous au guichet, on va vous rendre vos noms",
          je fais annuler officiellement leurs actes de décès, "allez, on les ressuscite dans les règles",
          I invoke Article 40 and have them report in person, I stamp every one of them as living,
          "Line up, everyone, you're getting your names back", I lead the shift to the Office to be registered,
          let's make these people legally alive again, I certify that all three hundred and twelve survived]
        when: freed
        words: [guichet, déclarer, vivants, article 40, rapport, ressusciter, counter, declare, alive, report,
          register]
        success: {go: risen}
      - id: sail
        label: {fr: Les laisser morts et les embarquer sur la barge, en: Leave them dead and put them on the barge}
        says: [je fais monter tout le monde à bord du corbillard, "cap sur Relevailles, là où l'air est gratuit",
          je les inscris au manifeste comme dépouilles, on se tire de cette lune avec le vaisseau de Fenn,
          Restez morts sur le papier et grimpez dans la barge, j'organise leur évasion par le convoi funéraire,
          "All aboard, we're bound for Candlemas", I ship the miners out as corpses,
          load everyone onto Fenn's boat and cast off, I smuggle them to the world where air is free,
          they stay officially deceased and we get off this rock, I fill the funeral ship's berths and order takeoff]
        on: barge
        when: [freed, free_air]
        words: [embarquer, fuir, partir, Relevailles, décoller, board, flee, sail, escape, Candlemas]
        success: {go: candlemas}
    exits:
      - to: concourse
        when: freed
        barred: {fr: Il faudrait d'abord tenir le quai., en: You would have to hold the dock first.}
        then:
          - when: [ashes, not ledger]
            fr: >-
              Vingt mineurs vous devancent dans l'escalier de la serre. On entend beaucoup de verre. Ils
              redescendent avec un registre noir, et une branche de citronnier à la boutonnière.
            en: >-
              Twenty miners get ahead of you on the greenhouse stairs. There is a good deal of glass. They come down
              with a black ledger, and sprigs of lemon in their buttonholes.
            reveal: scheme
            give: ledger

  - id: risen
    name: {fr: Article 40, en: Article 40}
    ending: true
    experience: 4
    text:
      - fr: >-
          La file traverse tout Carême. Au guichet, chacun dit son nom, souffle dans le tube, et vous abattez le
          sceau : vivant. Vivante. Vivant. Les portes s'ouvrent le long des galeries, et l'on crie sans regarder à
          la dépense.
        en: >-
          The queue runs right across Lent. At the counter each of them gives a name and blows into the tube, and
          you bring down the seal: alive. Alive. Alive. Doors open all along the galleries, and people shout without
          a thought for the cost.
        close: [way_out, who_pays, errand]
      - when: [ledger, not dead vauquelin]
        fr: >-
          Vous agrafez le registre noir à la facture. La Régie ignore la pitié, mais elle sait lire : onze mois
          d'air pour trois cent douze, au nom de Vauquelin. Il remboursera au fond du Puits Sept. Il en a pour neuf
          siècles.
        en: >-
          You staple the black ledger to the bill. The Office knows no pity, but it can read: eleven months of air
          for three hundred and twelve, in Vauquelin's name. He will work it off at the bottom of Shaft Seven. It
          should take nine centuries.
      - when: [ledger, dead vauquelin]
        fr: >-
          Vous agrafez le registre noir à la facture. La Régie se paie sur la succession de Vauquelin, jusqu'au
          dernier citron.
        en: >-
          You staple the black ledger to the bill. The Office takes it out of Vauquelin's estate, down to the last
          lemon.
      - when: not ledger
        fr: >-
          Puis la machine imprime les factures. Faute de preuve, l'accident reste un accident, et la dette est pour
          eux. Lundi, ils redescendront. Mais le soir ils remonteront, et ils commencent déjà à parler entre eux,
          tout bas.
        en: >-
          Then the machine prints the bills. For want of proof the accident remains an accident, and the debt is
          theirs. On Monday they will go back down. But in the evening they will come up again, and already they are
          talking among themselves, very low.
      - when: bloodied
        fr: Dix-neuf actes de décès n'ont pas eu besoin d'être corrigés.
        en: Nineteen of the death certificates needed no correction.
      - when: [not dead joss, not gone joss, not dead oda, not gone oda]
        fr: >-
          À la cantine, quelqu'un chante, affreusement faux. Oda vous envoie un bol de soupe, avec quatre centimes
          au fond.
        en: >-
          In the canteen somebody is singing, horribly flat. Oda sends you over a bowl of soup, with fourpence at
          the bottom.
      - when: [dead joss, not dead oda, not gone oda]
        fr: Oda remonte toute la file, deux fois. Puis elle rajuste son brassard.
        en: Oda walks the whole length of the queue, twice. Then she straightens her mourning band.
      - when: [dray_turned, not dead dray]
        fr: >-
          Le sergent Dray a quitté son poste. Il porte sur son dos un garçon de vingt-trois ans, et refuse de le
          poser.
        en: >-
          Sergeant Dray has left his post. He is carrying a lad of twenty-three on his back, and will not put him
          down.
      - when: written_off
        fr: "Il reste un dossier sur la pile : le vôtre. Vous soufflez dans le tube."
        en: "There is one file left on the pile: yours. You blow into the tube."

  - id: candlemas
    name: {fr: Les passagers, en: The passengers}
    ending: true
    experience: 4
    text:
      - fr: >-
          Vous tamponnez le manifeste : dépouilles du Puits Sept, en retard de onze mois. Les dépouilles montent à
          bord en se tenant par la main.
        en: >-
          You stamp the manifest: remains from Shaft Seven, eleven months overdue. The remains go aboard holding
          hands.
        close: [way_out, who_pays, errand]
      - when: [barge_ready, not dead fenn, not gone fenn]
        fr: >-
          Fenn a fait le plein et mis une cravate. « Les passagers sont priés de ne pas respirer avant la douane. »
        en: >-
          Fenn has fuelled up and put on a tie. “Passengers are requested not to breathe until we have cleared
          customs.”
      - when: not barge_ready or dead fenn or gone fenn
        fr: >-
          Faute de pilote, une conductrice de wagonnets prend la barre. La barge emporte un morceau du quai, et il
          faudra se rationner tout le voyage.
        en: >-
          For want of a pilot, a tub driver takes the helm. The barge carries off part of the dock, and it will be
          short rations all the way.
      - when: widows_know
        fr: >-
          Les veuves étaient prêtes, avec les enfants et les casseroles. Vous signez six cents décès de plus. Une
          épidémie foudroyante.
        en: >-
          The widows were ready, with the children and the saucepans. You sign six hundred more deaths. A very
          sudden epidemic.
      - when: not widows_know
        fr: Personne n'a prévenu les familles. Devant la porte du puits, les bougies brûleront encore longtemps.
        en: Nobody told the families. The candles will burn outside the shaft door for a long time yet.
      - when: bloodied
        fr: Dix-neuf passagers sont parfaitement en règle.
        en: Nineteen of the passengers are perfectly in order.
      - when: not dead vauquelin
        fr: Vauquelin garde sa place. Il étudie, dit-on, les comptes du Puits Huit.
        en: Vauquelin keeps his post. They say he is studying the accounts of Shaft Eight.
      - fr: >-
          Votre rapport tient en une ligne : « La fuite a eu lieu. » Un an plus tard, vous recevez un flacon sans
          expéditeur. Il a l'air vide. Vous l'ouvrez : ça sent la pluie.
        en: >-
          Your report is one line long: “There was an escape of air.” A year later a bottle reaches you, with no
          sender's name. It looks empty. You open it, and it smells of rain.

  - id: signed
    name: {fr: Panne de compteur, en: A meter fault}
    ending: true
    experience: 2
    text:
      - fr: >-
          Le sceau s'abat. La minuterie s'arrête, on change le cadran du Puits Sept, et le nouveau indique zéro avec
          beaucoup de conviction. L'intendant vous raccompagne et vous offre un citron.
        en: >-
          The seal comes down. The timer stops, the dial for Shaft Seven is replaced, and the new one reads zero
          with great conviction. The steward sees you out and presents you with a lemon.
      - when: alive
        fr: Personne n'est mort cette nuit. Vous vous le répétez souvent. C'est même vrai.
        en: Nobody died tonight. You often tell yourself so. It is even true.
      - when: not alive
        fr: Une affaire rondement menée. Vous ne saurez jamais pourquoi cette aiguille se calmait le soir.
        en: A case briskly closed. You will never know why that needle grew calmer in the evenings.
      - when: ledger
        fr: Le registre noir dort dans votre malle. Un jour, peut-être, vous aurez le courage.
        en: The black ledger sleeps in your trunk. One day, perhaps, you will find the courage.
      - when: tooth
        fr: Vous avez toujours la dent.
        en: You still have the tooth.
      - fr: >-
          Vous avez l'air gratuit jusqu'à la fin de vos jours. La nuit, dans votre bel appartement, les tuyaux font
          parfois trois petits coups.
        en: >-
          You have free air for the rest of your days. At night, in your fine apartment, the pipes sometimes give
          three small knocks.

  - id: silence
    name: {fr: Zéro, en: Zero}
    ending: true
    experience: 2
    text:
      - fr: >-
          La minuterie arrive au bout de sa course. Dans la salle des compteurs, le volant rouge se met à tourner
          tout seul.
        en: The timer comes to the end of its run. In the meter room, the red wheel begins to turn by itself.
      - when: below
        fr: >-
          Le vent se lève au fond de la mine. Des mains grises vous poussent dans le sas, qui ne prend qu'une
          personne, et referment. « Dites-leur », articule quelqu'un derrière le hublot.
        en: >-
          A wind gets up at the bottom of the mine. Grey hands push you into the airlock, which takes only one, and
          shut it. “Tell them,” somebody mouths through the port.
      - when: not jammed
        fr: >-
          Un panache de givre monte au-dessus de Carême, très haut, très beau. L'aiguille du Puits Sept monte,
          hésite, redescend. Elle ne remonte pas. La Régie vous félicite : les comptes sont justes.
        en: >-
          A plume of frost rises over Lent, very high, very lovely. The needle for Shaft Seven rises, hesitates,
          falls. It does not rise again. The Office congratulates you: the books balance.
      - when: jammed
        fr: >-
          La vanne bute sur votre agrafe, et l'air met une heure à s'en aller. Au matin, l'aiguille frémit encore :
          quelques dizaines de souffles, au fond d'une galerie murée à la hâte. Vous déchirez le formulaire et vous
          demandez une pioche.
        en: >-
          The valve catches on your staple, and the air takes an hour to leave. In the morning the needle is still
          trembling: a few dozen breaths, at the end of a hastily walled-up gallery. You tear up the form and ask
          for a pick.
      - when: [ledger, not dead vauquelin]
        fr: Le registre noir fera condamner Vauquelin. Pour vol d'air.
        en: The black ledger will convict Vauquelin. Of stealing air.
