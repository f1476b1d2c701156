# Each story has a premise, a seed, and the person whom the player's model plays. No prompt was tuned on these.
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
