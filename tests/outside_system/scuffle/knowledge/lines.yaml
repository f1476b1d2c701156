punch: {fr: "{actor:The} touche {target}.", en: "{actor:The} hits {target}."}
punch.missed: {fr: "{actor:The} rate {target}.", en: "{actor:The} misses {target}."}
offer_duck: {fr: "Le poing {target:de} arrive. Se baisser ?", en: "Here comes {target}'s fist. Duck?"}
duck: {fr: "{actor:The} se baisse.", en: "{actor:The} ducks."}
bruised: {fr: "{target:The} perd {damage} point{damage:s}, reste {health}.", en: "{target:The} loses {damage} point{damage:s}, {health} left."}
falls: {fr: "{actor:The} est sonné{actor:e}.", en: "{actor:The} is out cold."}
waits: {fr: "{actor:The} attend.", en: "{actor:The} waits."}
one_punch: {fr: "Un seul coup par tour.", en: "One punch a turn."}
