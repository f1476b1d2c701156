talents_dodge: {fr: Esquive entraînée, en: Trained dodge}
talents_stun: {fr: Assommement, en: Stun}
talents_swift_attack: {fr: Attaque rapide, en: Swift attack}
talents_lightning_attack: {fr: Attaque éclair, en: Lightning attack}
talents_sniper_weapons: {fr: Armes de précision, en: Sniper weapons}
talents_heavy_weapons: {fr: Armes lourdes, en: Heavy weapons}
