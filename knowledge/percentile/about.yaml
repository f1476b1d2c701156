name: {fr: Pourcentage, en: Percentile}
summary:
  fr: d100 sous une caractéristique, demi-actions, rafales, esquive et parade.
  en: d100 under a characteristic, half actions, bursts, dodges and parries.
showcase: pumping-station
