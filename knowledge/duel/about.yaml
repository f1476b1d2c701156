name: {fr: Duel, en: Duel}
summary:
  fr: "Lame contre lame, sans carte : initiative à l'écart, défense choisie avant le jet, zones visées."
  en: "Blade against blade, with no map: initiative by margin, a defence chosen before the roll, called zones."
showcase: belfry
