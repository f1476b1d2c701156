system: duel
title: {fr: Exercice dans la cour de l'auberge, en: Inn-yard drill}
intro:
  fr: >-
    Une cour d'auberge au sol de sable, une table, un tonneau, un brasero qui rougeoie. Le brigand barre la
    sortie et tire son épée. Aldric rejette sa cape en arrière et se met en garde.
  en: >-
    An inn yard with sand underfoot, a table, a barrel and a glowing brazier. The brigand bars the way out
    and draws his sword. Cloak thrown back, Aldric comes on guard.
victory: {fr: "La sortie est libre.", en: "The way out is clear."}
defeat: {fr: "Le sable boit le sang d'Aldric, et sa bourse change de main.", en: "The sand drinks Aldric's blood, and a purse changes hands."}
things:
  - {id: sand, name: {fr: le sable, en: the sand}, properties: [loose]}
  - {id: brazier, name: {fr: le brasero, en: the brazier}, properties: [burning]}
  - {id: table, name: {fr: la table, en: the table}, properties: [heavy]}
  - {id: barrel, name: {fr: le tonneau, en: the barrel, aliases: [baril, fût]}, properties: [heavy]}
first: aldric
fighters:
  - {id: aldric, name: Aldric, gender: m, profile: hero, gear: [sword, shield, cloak], holding: [sword, shield]}
  - {id: brigand, profile: brigand}
