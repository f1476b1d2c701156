section: {fr: Arsenal, en: Weapons}
cards:
  - id: knife
    origin: house
    title: {fr: "Couteau", en: "Knife"}
    text:
      fr: "Arme de mêlée. Dégâts : {gear[knife][damage]} + bonus de Force."
      en: "Melee weapon. Damage: {gear[knife][damage]} + Strength bonus."
  - id: sword
    origin: house
    title: {fr: "Épée", en: "Sword"}
    text:
      fr: "Arme de mêlée. Dégâts : {gear[sword][damage]} + bonus de Force."
      en: "Melee weapon. Damage: {gear[sword][damage]} + Strength bonus."
  - id: club
    origin: house
    title: {fr: "Massue", en: "Club"}
    text:
      fr: "Arme de mêlée. Dégâts : {gear[club][damage]} + bonus de Force."
      en: "Melee weapon. Damage: {gear[club][damage]} + Strength bonus."
  - id: claws
    origin: house
    title: {fr: "Griffes", en: "Claws"}
    text:
      fr: "Arme de mêlée. Dégâts : {gear[claws][damage]} + bonus de Force."
      en: "Melee weapon. Damage: {gear[claws][damage]} + Strength bonus."
  - id: pistol
    origin: house
    title: {fr: "Pistolet", en: "Pistol"}
    text:
      fr: "Arme de poing. Dégâts {gear[pistol][damage]}, portée {gear[pistol][range]} cases, cadence semi-automatique {gear[pistol][semi]}, chargeur de {gear[pistol][magazine]}. Se recharge en une demi-action."
      en: "A pistol. Damage {gear[pistol][damage]}, range {gear[pistol][range]} squares, semi-auto rating {gear[pistol][semi]}, magazine of {gear[pistol][magazine]}. Reloads in a half action."
  - id: machine_pistol
    origin: house
    title: {fr: "Pistolet-mitrailleur", en: "Machine pistol"}
    text:
      fr: "Arme de poing. Dégâts {gear[machine_pistol][damage]}, portée {gear[machine_pistol][range]} cases, cadence semi-automatique {gear[machine_pistol][semi]}, cadence automatique {gear[machine_pistol][auto]}, chargeur de {gear[machine_pistol][magazine]}. Se recharge en une demi-action."
      en: "A pistol. Damage {gear[machine_pistol][damage]}, range {gear[machine_pistol][range]} squares, semi-auto rating {gear[machine_pistol][semi]}, auto rating {gear[machine_pistol][auto]}, magazine of {gear[machine_pistol][magazine]}. Reloads in a half action."
  - id: assault_rifle
    origin: house
    title: {fr: "Fusil d'assaut", en: "Assault rifle"}
    text:
      fr: "À deux mains. Dégâts {gear[assault_rifle][damage]}, portée {gear[assault_rifle][range]} cases, cadence semi-automatique {gear[assault_rifle][semi]}, cadence automatique {gear[assault_rifle][auto]}, chargeur de {gear[assault_rifle][magazine]}. Se recharge en une action complète."
      en: "Two-handed. Damage {gear[assault_rifle][damage]}, range {gear[assault_rifle][range]} squares, semi-auto rating {gear[assault_rifle][semi]}, auto rating {gear[assault_rifle][auto]}, magazine of {gear[assault_rifle][magazine]}. Reloads in a full action."
  - id: sniper_rifle
    origin: house
    title: {fr: "Fusil de précision", en: "Sniper rifle"}
    text:
      fr: "À deux mains, réclame un talent. Dégâts {gear[sniper_rifle][damage]}, portée {gear[sniper_rifle][range]} cases, chargeur de {gear[sniper_rifle][magazine]}. Se recharge en une action complète."
      en: "Two-handed, calls for a talent. Damage {gear[sniper_rifle][damage]}, range {gear[sniper_rifle][range]} squares, magazine of {gear[sniper_rifle][magazine]}. Reloads in a full action."
  - id: heavy_machine_gun
    origin: house
    title: {fr: "Mitrailleuse lourde", en: "Heavy machine gun"}
    text:
      fr: "Arme lourde, réclame un talent. Dégâts {gear[heavy_machine_gun][damage]}, portée {gear[heavy_machine_gun][range]} cases, cadence automatique {gear[heavy_machine_gun][auto]}, chargeur de {gear[heavy_machine_gun][magazine]}. Se recharge en deux actions complètes."
      en: "A heavy weapon, calls for a talent. Damage {gear[heavy_machine_gun][damage]}, range {gear[heavy_machine_gun][range]} squares, auto rating {gear[heavy_machine_gun][auto]}, magazine of {gear[heavy_machine_gun][magazine]}. Reloads in two full actions."
