name: {fr: Bagarre, en: Scuffle}
summary: {fr: Une bagarre de taverne au d6., en: A tavern scuffle on a d6.}
