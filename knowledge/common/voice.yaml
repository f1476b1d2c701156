# Openers for a sentence that has already been said word for word in this fight.
again:
  fr: ["Une fois encore, ", "De nouveau, ", "Comme tout à l'heure, ", "Cette fois aussi, ", "Une fois de plus, "]
  en: ["Once more, ", "Again, ", "Just as before, ", "This time too, ", "Yet again, "]

# A scenario's tone: closing sentences, each used once, for a passage in which somebody is hurt, or in which
# every roll fails. They state no fact, so they can never contradict the events.
tones:
  grim:
    wound:
      fr: ["L'air a un goût de fer.", "Ici, tout finit par se payer.", "La peur, elle, ne saigne pas.", "Personne ne chantera ça.", "Le silence qui suit est pire que le bruit.", "Il fait soudain plus froid."]
      en: ["The air tastes of iron.", "Here, everything is paid for in the end.", "Fear, at least, does not bleed.", "Nobody will sing of this.", "The silence afterwards is worse than the noise.", "It is suddenly colder."]
    lull:
      fr: ["Ce n'est qu'un sursis.", "L'ombre attend son heure.", "La chance s'use vite, dans un endroit pareil."]
      en: ["It is only a reprieve.", "The dark bides its time.", "Luck wears thin in a place like this."]
  heroic:
    wound:
      fr: ["Les cœurs battent plus fort.", "Nul ne sortira d'ici sans l'avoir mérité.", "Le courage se mesure maintenant.", "On racontera cet instant.", "Le sort du combat vient de pencher.", "Voilà de quoi faire un couplet."]
      en: ["Hearts beat harder.", "Nobody leaves here without earning it.", "Now is when courage is measured.", "This moment will be told again.", "The fight has just tipped.", "There is a verse in that."]
    lull:
      fr: ["Tout reste à jouer.", "Le destin retient son souffle.", "La gloire se fait attendre."]
      en: ["Everything is still to play for.", "Fate holds its breath.", "Glory takes its time."]
  wry:
    wound:
      fr: ["Ça laissera une trace.", "Personne n'est assez payé pour ça.", "La diplomatie a fait long feu.", "Il y aura de la paperasse.", "La journée avait pourtant bien commencé.", "Un argument difficile à réfuter."]
      en: ["That will leave a mark.", "Nobody is paid enough for this.", "So much for diplomacy.", "There will be paperwork.", "And the day had started so well.", "A hard argument to answer."]
    lull:
      fr: ["Beaucoup de bruit pour rien.", "On dira que c'était voulu.", "L'intention y était."]
      en: ["Much ado about nothing.", "Call it deliberate.", "The thought was there."]
