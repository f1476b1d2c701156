name: {fr: Réserve de dés, en: Dice pool}
summary:
  fr: Des poignées de d12, des attitudes, une horloge à segments, des blessures localisées qui saignent.
  en: Handfuls of d12, stances, a segment clock, and located wounds that bleed.
showcase: night-freight
