appears:
  weight: 7
  variants:
    - fr: ["{actor:The} surgit de l'ombre.", "Quelque chose bouge : {actor} était là depuis le début."]
      en: ["{actor:The} bursts out of the shadows.", "Something stirs: {actor} has been there all along."]
arrival:
  on: [joins, joins_at]
  weight: 5
  variants:
    - fr: ["{actor:The} fait irruption.", "Des pas précipités : voici {actor}.", "{actor:The} se jette dans la mêlée."]
      en: ["{actor:The} bursts in.", "Hurried steps: here comes {actor}.", "{actor:The} wades into the fray."]
fled:
  weight: 8
  variants:
    - fr: ["{actor:The} en a assez vu et détale.", "{actor:The} tourne les talons et disparaît."]
      en: ["{actor:The} has seen enough, and bolts.", "{actor:The} turns tail and is gone."]
