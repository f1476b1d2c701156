name: {fr: Points d'action, en: Action points}
summary:
  fr: d12 contre une défense, des points à dépenser, des réactions comptées, des prises et des sorts.
  en: d12 against a defence, points to spend, counted reactions, grabs and spells.
showcase: toll-bridge
