# What a story remembers of a fight: how it ended, then what became of each.
where: {fr: " ({place})", en: " ({place})"}
victory: {fr: "Combat gagné{where}.", en: "A fight was won{where}."}
defeat: {fr: "Combat perdu{where}.", en: "A fight was lost{where}."}
flight: {fr: "Vous avez fui un combat{where}.", en: "You fled a fight{where}."}
surrender: {fr: "Vous avez déposé les armes dans un combat{where}.", en: "You surrendered in a fight{where}."}
dead: {fr: "{names} est mort{whose:e}.", en: "{names} is dead."}
dead_several: {fr: "{names} sont mort{whose:e}s.", en: "{names} are dead."}
unconscious: {fr: "{names} gît sans connaissance.", en: "{names} lies unconscious."}
unconscious_several: {fr: "{names} gisent sans connaissance.", en: "{names} lie unconscious."}
surrendered: {fr: "{names} s'est rendu{whose:e}.", en: "{names} has surrendered."}
surrendered_several: {fr: "{names} se sont rendu{whose:e}s.", en: "{names} have surrendered."}
fled: {fr: "{names} a pris la fuite.", en: "{names} has fled."}
fled_several: {fr: "{names} ont pris la fuite.", en: "{names} have fled."}
standing: {fr: "{names} tient toujours le terrain.", en: "{names} holds the ground."}
standing_several: {fr: "{names} tiennent toujours le terrain.", en: "{names} hold the ground."}

stunt_apart:
  fr: "Une manœuvre improvisée s'arbitre à part, et pour votre personnage. Un allié peut attaquer quelqu'un, couvrir, se replier, attendre ou accomplir une action des règles."
  en: "A stunt is ruled on by itself, and for your own character. An ally can attack somebody, cover, fall back, wait or take an action of the rules."
