# Each story has a premise or an adventure, a seed, and the person whom the player's model plays.
mountain:
  lang: en
  seed: 21
  premise: I'm a sellsword escorting a tax collector into a mountain valley that has paid in full, in advance, for the next hundred years. Low fantasy, tense.
  player: You type fast, in lower case, with slips. You like to act, do several things in a line, haggle, and draw steel when provoked. Get into at least one fight.
liner:
  lang: en
  seed: 22
  premise: A generation ship, year 212. I'm the registrar of births and deaths, and the headcount has come out one too high. Paranoid science fiction. No body horror.
  player: You write whole paragraphs of role-play with dialogue, ask the GM many questions, plan aloud, lie to people, and sometimes argue over a ruling.
havre:
  lang: fr
  seed: 23
  premise: Le Havre, 1983. Je suis douanière de nuit, et un conteneur que j'ai scellé moi-même revient pour la troisième fois. Polar sec.
  player: Tu écris comme sur un téléphone, familier, souvent sans accents, parfois à la troisième personne. Tu bouscules les gens, tu files des suspects, tu fais des apartés au MJ. Tu finis par te battre au moins une fois.
cloches:
  lang: fr
  seed: 24
  premise: Je suis fondeuse de cloches, et je traverse un pays où elles se sont toutes tues le même jour, sauf la dernière que j'ai coulée. Conte mélancolique, sans torture.
  player: Tu soignes tes phrases, tu fais parler ton personnage, tu t'attaches aux gens, tu fais des promesses, tu voyages, tu achètes des choses et tu demandes souvent ce que tu vois ou ce que tu sais.
wreck:
  lang: en
  seed: 25
  premise: Cornwall, 1790. I run brandy, my brother hangs on Friday, and the magistrate is my best customer. Swashbuckling.
  player: You type short lines of a few words, one thing at a time. You look around a lot, ask what things cost, change your mind, and sometimes ask the GM about the rules or what you are carrying.
motel:
  lang: en
  seed: 26
  premise: I'm a bounty hunter snowed in at a motel with the man I've caught and five other guests, one of whom has come to kill him. Present day, darkly funny. No harm to children.
  player: You write in the third person and the past tense, a sentence or two at a time, with out-of-character remarks in brackets. You are suspicious, wander off the plot, and try odd things.
bazar:
  lang: fr
  seed: 27
  premise: Je suis un voleur dans une cité bâtie sur le dos d'une tortue géante, et je viens de voler par erreur la seule carte de sa route. Aventure légère.
  player: Tu tapes des lignes très courtes, avec des fautes, une chose à la fois. Tu regardes tout, tu marchandes, tu fais des bêtises, et tu demandes parfois au MJ ce que tu peux faire.
phare:
  lang: fr
  seed: 28
  premise: An 2140, un hôpital orbital en quarantaine. Je suis aide-soignant, et un patient mort hier continue d'appeler depuis sa chambre. Angoissant, sans gore.
  player: Tu écris une ou deux phrases à la fois. Tu es prudent, tu poses des questions précises, tu reviens sur tes pas, tu corriges le MJ quand tu as mal été compris, et tu refuses parfois un test.
dead-air:
  lang: en
  seed: 29
  adventure: dead-air
  premise: A written adventure.
  player: You type one or two sentences at a time. You chat with people about whatever comes to mind, and try things that an author would not have planned.
early-confession:
  lang: fr
  seed: 30
  adventure: early-confession
  premise: Une aventure écrite.
  player: Tu écris une ou deux phrases à la fois, en langage parlé. Tu bluffes, tu poses des questions de traverse, et tu tentes ce qu'un auteur n'aurait pas prévu.
