# Each story has a premise, a seed, and the person whom the player's model plays.
salt:
  lang: en
  seed: 11
  premise: I'm a caravan guard in a salt desert, and the merchant I was paid to protect has vanished from a tent that I was watching. Sword and sandal, tense.
  player: You type fast, in lower case, with slips. You like to act, do several things in a line, haggle, and draw steel when provoked. Get into at least one fight.
station:
  lang: en
  seed: 12
  premise: A mining station round a dead star. I'm the insurance assessor, and everyone aboard tells the same story word for word. Paranoid science fiction. No body horror.
  player: You write whole paragraphs of role-play with dialogue, ask the GM many questions, plan aloud, lie to people, and sometimes argue over a ruling.
marseille:
  lang: fr
  seed: 13
  premise: Marseille, 1974. Je suis une inspectrice mise au placard, et mon ancien indic vient de me laisser une clé de consigne avant de disparaître. Polar sec.
  player: Tu écris comme sur un téléphone, familier, souvent sans accents, parfois à la troisième personne. Tu bouscules les gens, tu files des suspects, tu fais des apartés au MJ. Tu finis par te battre au moins une fois.
fleuve:
  lang: fr
  seed: 14
  premise: Je suis passeuse sur un fleuve qui sépare deux royaumes en guerre, et ce soir un enfant me paie la traversée avec une couronne. Conte mélancolique, sans torture.
  player: Tu soignes tes phrases, tu fais parler ton personnage, tu t'attaches aux gens, tu fais des promesses, tu voyages, tu achètes des choses et tu demandes souvent ce que tu vois ou ce que tu sais.
