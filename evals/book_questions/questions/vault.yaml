path: dungeon-world-vault-fr/vault
plain:
  - ["Je fais 8 à mon dernier soupir, il se passe quoi ?", '7-9', 'marche']
  - ["On ajoute quelle carac quand on est en train de mourir ?", '2d6 ?\+ ?rien']
  - ["Un canaliseur elfe, il a quoi en plus ?", 'element supplementaire']
  - ["Le souffle d'un dragon de feu, il a quoi de spécial ?", 'lave']
  - ["Par où peut sortir la magie du canaliseur ?", 'emanation', 'paume|endroit']
  - ["Quels sont les sorts du barde ?"]
  - ["Combien coûte une cotte de mailles ?"]
