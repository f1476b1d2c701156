system: scuffle
title: {fr: À l'Ancre rouillée, en: At the Rusty Anchor}
fighters:
  - {id: nell, name: Nell, gender: f, health: 6}
  - {id: sailor, profile: sailor}
