# What prose can claim, as patterns over folded text (lower case, no accents). Each line holds alternatives
# parted by spaces; _ stands for a space, ~ for a verb's endings, and @ for a fighter's name.
endings: (?:e|es|ent|ee|ees|er|ant|eant|a|ea|ait|aient|erent)

# Claims. In these, the subject does it to somebody.
attacks: >-
  attaqu~ frapp~ tir(?:e|ent|a|ait)(?!_(?:s(?:on|a|es)_|l[ae]_|l')) f(?:ait|ont)_feu ouvre(?:nt)?_le_feu charg(?:e|ent|ea) assen~ cogn~ mitraill~ arros~ canard~
  decoch~ ripost(?:e|ent|a) contre-attaqu~ se_(?:jette|rue|precipite|lance)(?:nt)?_sur fond(?:ent)?_sur fonc~_sur bondi(?:t|ssent)_sur se_fend
  (?:presse|ecrase|appuie_sur)_la_detente (?:lache|envoie)_une_(?:\w+_)?(?:rafale|salve) vide_son_chargeur s'en_prend porte_(?:un|une)_(?:coup|botte|estocade)
  (?:abat|balance|lance|plonge|enfonce|plante)_(?:son|sa|ses) faire_feu
attack_of: (?:attaques?|coups?|tirs?|assaut|rafale|estocade|riposte|charge)_(?:de_|du_|d')@
touches: touch~ attei(?:nt|nts|nte|gnent|gnit|gnant|ndre) percut~ heurt~ cueill~ trouv~_(?=l[ae]_|l'|sa_cible|sa_marque) s'ecras~ martel~ happ~
wounds: >-
  bless~ entaill~ taillad~ transperc~ perc~ perfor~ lacer~ dechir~ dechiquet~ labour~ mord(?:ent|it|ant|re)? ouvr(?:e|ent|it|ant|ir) ouverte? (?<!se_)fend(?:ent|it|ant|re|ue?)?
  tranch(?:e|ent|a|ee|er) travers~ embroch~ empal~ eventr~ erafl~ egratign~ ecorch~ balafr~ zebr~ bris~ fracass~ broi(?:e|ent) broy~ brul~ calcin~ embras~ roussi\w*
  cribl~ trou(?:ent|ant|ee) (?:s'|se_)?(?:enfonc|plant|fich|log|enfouiss|plong)~ penetr~ poignard~ defonc~ taill(?:e|ent)_dans sectionn~ incis~ ravag~ meurtri[te]? devor~ fouaill~
kills: tu(?:e|ent|a|ee|er|ant)(?=_@|$|_net|_sur_le_coup|_d'un|_par) achev~(?=_@|$|_d'un) occi(?:t|s|re) decapit~ egorg~ massacr~ ote_la_vie met_fin_aux_jours
fells: >-
  (?<!s')abat(?:tent|tit|tue?)?(?=_@|$|_d'un|_net|_par) terrass~ foudroi(?:e|ent) foudroy(?:e|ee) assomm~ a_raison_d[eu] vient_a_bout (?:met|mettant|laisse)_(?:@_)?(?=hors)
floors: renvers~ fauch~(?=_@) culbut~ f(?:ait|aisant)_(?:tomber|chuter|basculer)
misses: >-
  rat(?:e|ent|a|ee|er|ant) ne_(?:rencontre|trouve|touche|mord|frappe|fend|atteint)(?:nt)?_(?:que|rien|personne) manqu(?:e|ent|a|ee|ant)(?!_d[e']_?(?!peu|justesse|un|quelques)) loup(?:e|ent|a|ee) dans_le_(?:vide|vent|decor) que_(?:le_vide|l'air|du_vent|le_vent|du_vide)
  (?:pass|fil|siffl|tomb)~_(?:\w+_){0,2}(?:a_cote|au-dessus|au_large|loin|a_un_(?:cheveu|doigt|pouce|souffle)|pres_d[eu']|trop|au_ras) se_perd(?:ent|re|it)?
  (?:fend|fendent|bat|brasse|fouette|dechire)_(?:que_)?le_vide trop_(?:haut|bas|court|large)e?s?$ sans_(?:l[ae']_?|jamais_l[ae']_?)?(?:toucher|atteindre|effleurer)
heals: soign~ gueri\w* pans~ se_referm~ recou[ds]\w* cicatris~ reprend_des_(?:forces|couleurs)

# In these, it happens to the subject.
suffers: >-
  saign~ (?:hurl|cri|grimac|gemi|rugi|grogn)\w*_de_douleur se_tord(?:ent)? crache_(?:du|son)_sang perd_(?:du|son)_sang pisse_le_sang ensanglante\w* en_sang
  (?:recoit|prend|encaisse)_(?:\w+_){1,3}(?:en_plein\w*|dans_l[ae']|de_plein_fouet)
avoids: >-
  esquiv(?:e|ent|a|ant) par(?:e|ent|a|ant) evit(?:e|ent|a|ant) se_derob(?:e|a|ant) bloqu(?:e|ent|a|ant)(?!_s[ao]) devi(?:e|a|ant) detourn(?:e|ent|a|ant)_(?:l[ae]_|l')(?!regard|tete)
  (?:s'ecarte|se_baisse|recule|s'efface|plonge|se_jette_de_cote|bondit_en_arriere)_(?:juste_)?a_temps echapp(?:e|ent)_a\w*
unhurt: indemnes? intacte?s? sans_(?:une|la_moindre|aucune?|le_moindre)_(?:egratignure|blessure|dommage|mal|eraflure) saine?_et_sau(?:f|ve) sans_lui_faire_(?:de|le_moindre|aucun)_mal pas_une_(?:egratignure|goutte)
dies: >-
  meur(?:t|ent) mourut mourant (?<!\bla_)(?<!\bde_)(?<!\ba_)(?<!\bsa_)(?<!une_)(?<!angle_)(?<!poids_)morte?s? sans_vie expire_(?:dans|sur|aux) succomb~ agonis~ trepass~ peri(?:t|ssent) rend_(?:l'|son_)ame passe_de_vie dernier_(?:souffle|soupir|rale) cadavre depouille
  la_vie_(?:l[ea]_)?quitte cesse_de_(?:respirer|vivre) perd_la_vie
collapses: >-
  hors_(?:de_combat|d'etat|jeu) inertes? inanimee?s? inconsciente?s? sans_connaissance perd_connaissance tourne_de_l'oeil s'evanoui\w* ne_(?:se_relev\w+|bouge\w*|remue\w*)_(?:plus|jamais) ne_se_relev\w+_pas
  ne_plus_(?:se_relever|bouger|remuer) pour_de_bon vaincue?s? (?:son|le)_combat_est_(?:fini|termine) a_son_compte c'en_est_fini
drops: >-
  s'(?:effondr|ecroul|affal|affaiss|etal)~ tomb~(?!_(?:trop|court|a_cote|bien|sur_@|a_genoux|en_garde|juste|dans_le_(?:piege|panneau)|a_plat$)) chut(?:e|ent|a) bascul~ gi(?:t|sent) s'ecrase_(?:au_sol|a_terre|de_tout) s'abat_(?:de_tout|comme|face|au_sol|sur_le_sol)
  mord(?:re)?_la_poussiere (?:gliss|roul|fini|se_retrouv|projet|jet|envo|plaqu|clou)\w*_(?:\w+_|@_)?(?:au_sol|a_terre|par_terre|au_tapis|sur_le_dos) de_tout_son_long les_quatre_fers
endures: >-
  (?:reste|tient|demeure)\w*_(?:\w+_)?(?:debout|bon|sur_ses_(?:jambes|pieds)) (?:toujours|encore)_(?:debout|en_vie|en_lice) refus~_de_(?:tomber|mourir|ceder|s'effondrer)
  (?:continue|reprend|poursuit)_(?:le_combat|la_lutte|de_se_battre|a_se_battre) se_remet_en_garde prete?_a_(?:riposter|frapper|continuer|en_decoudre) repart_de_plus_belle continue_d'avancer revient_a_la_charge repart_a_l'(?:assaut|attaque)
flees: s'enfui\w* prend_la_fuite prennent_la_fuite detal~ se_rend(?:ent)?$ capitul~ prend_ses_jambes
gore: sang(?!-froid) sanglante?s? plaies? blessures? hemorragie entrailles estafilade

# Looser signs that an outcome has been told at all.
tells_harm: >-
  douleurs? cicatrice mal_de_chien fait_(?:\w+_)?mal tiede ced(?:e|ent) mugi\w+ dans_(?:sa|son|ses) morceau y_laisse arrach\w+ accroch\w+ engourdi\w* larmes coul\w+ chaud\w* ligne_de_feu gronde\w* rugi\w+ etourdi\w* desequilibr\w+ ploi\w+ crach\w+ balafre meurtri\w+ calcine\w* brule\w* entaille eraflure egratignure griffure flammes? givre rouge\w* rougi\w* ecarlate pourpre cramoisi\w* vermeil\w* poiss\w+ cri crie hurl\w+ gemi\w+ grimac\w+ titub\w+ chancel\w+ vacill\w+ encaiss\w+ accuse craqu\w+ impacts? choc port(?:e|ent)$ a_porte mouche
  plein\w* marque\w* souffle_coupe morsure brulure rale tressaut\w+ suffoqu\w+ poison secou\w+ sonnee? au_but ebranl\w+ coupure souffr\w+ boit\w+ plie\w* beugl\w+ couin\w+ piaill\w+ glapi\w+ hoquet\w* juste$
  serre_les_dents dents_serrees se_tenant se_tient_l\w+ agripp\w+ lambeau\w* profond\w* entaill\w+ eclabouss\w+ gicl\w+ jailli\w+ ruissel\w+ trempe\w* macul\w+ tache\w* sillons? trou cuisant\w* cloque\w* fumante?
  bless\w+ (?<!sans_)touchee? atteinte? valser voler_en_arriere rejete\w* projet\w+ plant\w+ enfonc\w+ loge entre_dans lech\w+ envelopp\w+ a_travers cruel\w* sinistre juron en_feu ressort
tells_miss: >-
  ray(?:e|er) etoil\w+ miaul\w+ facade pare-brise quitte_pour pas_mieux meme_pas a_gauche a_droite sous_le_nez fil(?:e|er)_entre se_deport\w+ pivot\w+ s'efface\w* se_derob\w+ a_cote se_fich\w+ tint\w+ criss\w+ sonn(?:e|er)_(?:sur|contre) bouteille etagere toit bon_moment ecart rase\w* effleur\w+ loup\w+ trop vide vain\w* rien personne a_cote de_cote air vent de_travers ricoch\w+ rebondi\w+ ripe\w* derap\w+ frol\w+ siffl\w+ murs? sol sable poussiere decor plafond eclats? etincelles? cheveu la_ou ombre parois? poutres? platre crepi
  parade esquiv\w+ par(?:e|ee|er) bouclier ecu s'ecart\w* se_baiss\w+ maladroit\w* echou\w+ echec au_large mal_(?:ajust|vis|jug|assur|dirig|plac)\w+ perdue?s? inutile\w* au-dessus par-dessus arret\w+ repouss\w+ intercept\w+ enray\w+ devi(?:e|ee|er|ant) abri rentre_la_tete ailleurs sonne_contre laisse_passer se_jette s'ecras\w+ evit\w+ manqu\w+ rat\w+
  rican\w+ ri[te] moqu\w+ nargu\w+ souri\w+ goguenard\w* saute bond agile\w* souple\w* preste\w* deja_plus plus_la de_justesse de_peu a_temps hati\w+ precipit\w+ imprecis\w* inoffensi\w+ s'etein\w+ se_dissip\w+ gresill\w+ fumee
  ne_\w+_(?:qu[e']|pas|rien) n'\w+_(?:qu[e']|pas|rien) sans_(?:l\w+_|l'|rien_|avoir_)?\w+(?:er|ir|re) sans_(?:lui_faire|effet|dommage|mal|resultat|succes) hors_de_portee vitres? verre bois pierres? tonneau table caisses? bloqu\w+
hedges: mais pourtant helas sans ne n' tent\w+ essa\w+ cherch\w+ recul\w+ gliss\w+ loin armure garde cape
tells_fall: >-
  se_couche s'allonge s'endort repos spasme carcasse raide plus_personne regle eternel\w* s'abandonn\w+ lumiere sol terre genou genoux immobile silence fini\w* termine\w* dernier\w* eteint\w* vitreux revuls\w+ plus_rien ne_\w+_plus n'\w+_plus corps pantin masse etendue? fatale? mortel\w* victoire sombre s'abat dort tapis ced(?:e|ent) neutralis\w+

# Grammar.
breaks: et mais puis or qui dont lorsque lorsqu' quand tandis_qu[e'] pendant_qu[e'] alors_qu[e'] avant_qu[e'] avant_d[e'] car si_bien_qu[e'] ou(?=_@)
towards: destinee?s? vers visant contre sur_@ a_@
answers: ripost\w+ repliqu\w+ repond\w* reponse a_son_tour en_retour rendre venge\w* contre-attaqu\w+ rend
perceives: sent sentir entend voit regarde laisse
too_late: trop_(?:tard\w*|lent\w*) pas_assez_vite sans_(?:pouvoir_)?l'(?:eviter|arreter) ne_suffit_pas
epithets: (?:la_|l'|cette_)(?:creature|bete|brute|chose|vermine|crapule|canaille|abomination|horreur|masse|montagne|silhouette|victime|cible)
denial: ne n'
worn: bouclier cape
relative: qui dont
unreal: >-
  ne n' sans ni jamais tent~ essa[iy]~ cherch~ veu(?:t|lent) voul\w+ esper~ pour(?!_(?:finir|de_bon|toute)) afin faill\w+ presque manque_d[e'] menac~ s'appret~ prete?s? va vont aurait auraient devait croit pens~ comme
  evit~ empech~ refus~ au_lieu peine_a incapable trop_\w+_pour point_d[e'] echou~ si
undone: trop_(?:tard|lent\w*|court|peu) en_vain pas_assez mal a_moitie en_partie qu'une_partie maladroitement mais sans_succes de_travers
not_a_verb: un une son sa ses leur leurs du des au aux cet cette ce chaque d' de en nouvelle premiere seconde derniere nouveau violente
articles: le la l' les
fillers: se s' le la l' les lui leur y en alors aussitot enfin deja encore soudain finalement aussi \w+ment est sont a ont ete etait fut reste finit_par vient(?:_de)? parvient_a reussit_a
passive: est sont ete etait fut fait
participle: (?:e|ee|es|ees|te?s?|ue?s?|i|is|ie)
gerund: ant
object_pronouns: le la l' les lui
he: il
she: elle
scenery: >-
  air vide vent sable sol terre murs? parois? plafond poussiere decor pierres? bois metal beton plancher dalles? pave\w* boue obscurite penombre nuit silence fumee ombre espace piece salle distance feu rien
  coup attaque bouclier ecu garde lame cape manteau manche tissu cote pres au-dessus loin devant derriere pieds_d\w+ ras cheveu vitre\w* carrosserie comptoir tole pilier colonne
body: >-
  oreilles? sourcil levre menton scalp poumon estomac panse bedaine tripes jarret omoplate echine doigts? cuir_chevelu tete crane visage front tempe joue machoire nez oeil gorge cou nuque epaules? bras avant-bras coude poignet mains? torse poitrine poitrail thorax cotes flancs? ventre abdomen dos reins hanche cuisses? jambes? genou
  mollet tibia cheville chairs? peau os coeur corps cible adversaire ennemie? victime muscles? biceps clavicule sternum
things: >-
  lame epee hache masse massue gourdin dague couteau poing coup coups bouclier arme balles? douilles? nuit silence poussiere acier fer sable tir rafale grenade chargeur flammes? lumiere pluie echo bruit etincelles? griffes?
  eclats? pointe fleches? sort attaque detonation fumee braises? crosse lueur cri
damage_units: points? degats? pv blessures?
count_units: cases? metres? balles? impacts? cartouches? fois coups? projectiles?
numbers: zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt
newcomer: un une deux trois quatre des plusieurs d'autres
simile: pour avec a chez comme tel telle tels d' de qu' en
people: >-
  gardes?(?!_(?:haute|basse|serree|ouverte|fermee|solide|prudente|parfaite)) soldats? hommes? femmes? inconnue?s? archers? chevaliers? pretres? mages? sorci\w+ bandits? mercenaires? policiers? flics? complices? enfants? vieillards? villageois
  renforts? assassins? tireurs? guerriers? voleurs? passants? otages? chiens? ennemis? adversaires? sentinelles? acolytes? capitaine sergent marchands? silhouettes? cavaliers? vigiles? clients? gendarmes?
monsters: dragons? orcs? orques? trolls? gobelins? ogres? loups? squelettes? zombies? vampires? elfes? nains? araignees? goules? spectres? robots? molosses? kobolds? minotaures? renforts
arrives: surgi\w+ arriv~ accour\w+ apparai\w+ debarqu~ debouch~ interv\w+ s'interpos~ entre(?=_dans|_en) rejoin\w+ cri(?:e|ent) hurl~ regard~ observ~ applaudi\w+ bondi\w+ vient se_\w+ s'\w+ lui lance sort leve degaine
small_words: >-
  le la les l' un une des du de d' et mais dans sur sous avec sans son sa ses il elle ils elles qui que qu' se s' ne pas au aux est sont en pour par vers puis ce cette lui leur
openers: >-
  alors puis soudain aussitot enfin deja pourtant cependant tout tous toutes rien personne nul nulle chacun chaque on cela ca ceci celui celle ceux ces cet vous nous je tu deux trois quatre plusieurs quelques quelque seule?s? aucune?
  apres avant derriere devant entre contre depuis malgre face loin pres quand lorsque comme si tandis pendant ici trop plus moins a y c' n' car or donc ni voila leurs notre votre mon ma dieux? diable
