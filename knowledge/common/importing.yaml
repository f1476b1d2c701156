# Words that the readers of books look for. They are compared without case or accents.

# Raised letters that end a word (1st, 2e, Mme, no). Any others are a footnote's mark.
raised_endings: st nd rd th e es er ers re res ere eres eme emes ieme nde o os me mes lle lles gr
# After these, a raised 2 or 3 is a square or a cube.
units: mm cm dm m km in ft yd mi feet foot pied pieds po metre metres meter meters case cases
# A paragraph with one of these announces the table that follows it.
table_words: table tables tableau tableaux chart below following dessous suit suivant suivante suivants suivantes
# As a spreadsheet shortens them, in order.
months:
  - jan janv
  - feb fevr
  - mar mars
  - apr avr
  - may mai
  - jun juin
  - jul juil
  - aug aout
  - sep sept
  - oct
  - nov
  - dec
# Parts of the names of fonts whose letters are drawn as ornaments.
ornament_fonts: ornament ornement dingbat wingding webding fleuron flourish bullets
