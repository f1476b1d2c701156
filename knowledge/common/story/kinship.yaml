# Words by which players refer to somebody whose name they have forgotten.
m: type gars mec homme bonhomme monsieur garcon vieux gamin guy man bloke fellow chap dude boy lad
f: femme fille dame nana meuf vieille gamine woman girl lady gal lass
any: combien comment pourquoi quand he she personne individu quidam nom deja person someone one name again
