# What prose can say, as patterns over one clause of folded text (lower case, no accents). Each line holds
# alternatives parted by spaces; _ stands for a space, ~ for a verb's endings, and @ for a fighter's name.
endings: (?:e|es|ent|ee|ees|er|ant|eant|a|ea|ait|aient|erent)

# The lists that the weights know, the same in each language. After changing one: python -m evals.narration.train
# `kills`, `dies`, `flees` and `heals` reject prose by themselves, so they hold nothing that is often a figure of speech.
concepts: >-
  attacks aims touches wounds kills fells floors misses heals suffers reels avoids defends unhurt dies collapses drops
  lets_go silence endures acts_again flees gore burns body inside weapon guard cloth scenery ground air near_miss
  debris rebounds passes only negation too_late in_time mocks wasted answers moves readies pending stunt hampered
  falters resists person at from

attacks: >-
  attaqu~ frapp~ tir(?:e|ent|a|ait|er)(?!_(?:s(?:on|a|es)_|l[ae]_|l')) f(?:ait|ont|aire)_feu ouvre(?:nt)?_le_feu charg(?:e|ent|ea) assen~ cogn~ mitraill~ arros~ canard~ decoch~ se_(?:jette|rue|precipite|lance)(?:nt)?_sur fond(?:ent)?_sur fonc~ bondi(?:t|ssent)_sur se_fend
  (?:presse|ecrase|appuie_sur)_la_detente (?:lache|envoie)_une? vide_son s'en_prend porte_(?:un|une) (?:abat|balance|lance|pousse|darde|brandit|leve|projette)_(?:son|sa|ses|un|une) aboie(?:nt)? tonn~ crepit~ claqu~ crache(?:nt)? s'abat(?:tent)?_sur s'elanc~ feint~ moulinet tournoy~ estoque
aims: vis~ ajust~ align~ en_joue mire cherch~ destinee?s? vers droit_(?:sur|au|a) point(?:e|ant)_s\w+ braqu(?:e|ant) epaule_s\w+
touches: >-
  touch~ attei(?:nt|nts|nte|gnent|gnit|gnant|ndre) percut~ heurt~ cueill~ trouv~ s'ecras~ martel~ happ~ rattrap~ attrap~ accroch~ rencontr~ fouett~ cingl~ gifl~ fauch~ fait_mouche au_but port(?:e|ent)$ a_porte de_plein_fouet en_plein\w* impacts? choc encaiss~ recoit prend_(?:l[ae]|en) accuse juste$ sa_cible sa_marque son_chemin frappee? explos~ eclat(?:e|ent)_(?:sur|contre) pa[iy]e
wounds: >-
  bless~ entaill~ entam~ taillad~ transperc~ perc~ perfor~ lacer~ dechir~ dechiquet~ labour~ mord(?:ent|it|ant|re|ue?)? ouvr(?:e|ent|it|ant|ir)(?!_le_feu) ouverte?s? (?<!se_)fend(?:ent|it|ant|re|ue?)? tranch(?:e|ent|a|ee|er) travers~ embroch~ empal~ eventr~ erafl~ egratign~ ecorch~ balafr~ zebr~ bris~ fracass~ broi(?:e|ent) broy~
  cribl~ trou(?:e|ent|ant|ee|er) (?:enfonc|plant|fich|log|enfouiss|plong)~ penetr~ poignard~ defonc~ taill(?:e|ent) sectionn~ incis~ ravag~ meurtri[te]? fouaill~ piqu~ clou~ arrach~ emport~ creus~ crev~ ecras~ demet deboit~ disloqu~ craqu~ cass~ romp\w* ced(?:e|ent) griff(?:ent|ee) entr(?:e|ent)_(?:dans|sous|par|jusqu|au) fel(?:e|ent) pulveris~ charcut~ sabr~ ecorc~ cisaill~ hach(?:ent|ee) sillon\w* lard~ fouill~ strie morsure racle_l'os
kills: tu(?:e|ent|a|ee|ant)(?=_@|$|_net|_sur_le_coup|_d'un|_par) occi(?:t|s) (?<!a_)decapit~ (?<!a_)egorg~ ote_la_vie met_fin_aux_jours
fells: >-
  (?<!s')abat(?:tent|tit|tue?)?(?=_@|$|_d'un|_net|_par|_sur_place) terrass~ foudroi(?:e|ent) foudroy(?:e|ee) assomm~ achev~ (?:a|ont)_raison_d[eu] vient_a_bout fatale?s? mortel\w* neutralis\w+ coup_de_grace regle_(?:son|le|l') met_(?:fin|un_terme) fait_taire (?:l'|le_|la_)(?:etend|couche|allonge) en_finit
floors: renvers~ culbut~ f(?:ait|aisant)_(?:tomber|chuter|basculer|trebucher) (?:jet|jett|projet|projett|envoi|envoy|plaqu|clou|precipit)\w*_(?:\w+_|@_)?(?:au_sol|a_terre|par_terre|au_tapis|dans_le_sable|rouler|valser|mordre|bouler) soulev~(?=_de_terre) croc-en-jambe croche-pied
misses: >-
  rat(?:e|ent|a|ee|er|ant) manqu(?:e|ent|a|ee|ant)(?!_d[e']_?(?!peu|justesse|un|quelques|loin|beaucoup)) loup(?:e|ent|a|ee) dans_le_(?:vide|vent|decor) a_cote au_large se_perd(?:ent|re|it)? perdues? s'egar~ trop_(?:haut|bas|court|large|tot|loin|long|ample|vite|a_\w+)e?s? de_travers court$
  sans_(?:jamais_|meme_|rien_)?(?:l[ae']_?)?(?:toucher|atteindre|effleurer|trouver|mordre|entamer|percer|blesser|inquieter|penetrer|traverser) n(?:e_|')(?:l[ae']_?)?(?:touche|atteint|atteigne|porte|trouve|perce|entame|passe|arrive|traverse|mord)(?:nt)?_(?:pas|jamais|rien|personne) aucune?_(?:\w+_)?n[e'] ailleurs partout_sauf echou~ s'enray~ enraye s'etei\w+ se_dissip~ gresill~ (?:va|vont)_(?:mourir|se_\w+|s'\w+|finir) meurt_(?:dans|contre|sur) fait_long_feu
heals: soign(?:e|ent|ant) gueri(?:t|ssent) pans(?:e|ent)_(?:s[ae]s?|l[ae]s?|@) (?:plaies?|blessures?|chairs?)_(?:\S+_){0,2}se_referm~ (?:boit|avale|vide)_(?:\w+_){1,2}potion
suffers: >-
  douleurs? douloureu\w+ souffr\w+ hurl\w+ cri cris crie gemi\w+ grimac\w+ rugi\w+ beugl\w+ couin\w+ piaill\w+ glapi\w+ gueul(?:e|ant)$ mugi\w+ geign\w+ geint plainte hoquet\w* ral(?:e|ant) suffoqu\w+ touss\w+ se_tord\w* serre_les_dents dents_serrees machoires?_serrees? se_t(?:enant|ient)_l\w+ agripp\w+ comprim\w+ crisp\w+ (?:porte|plaque|presse)_(?:la|une|sa)_main main_(?:pressee|plaquee)
  engourdi\w* etourdi\w* sonnee?$ souffle_(?:coupe|court) coupe_le_souffle vide_les_poumons blem\w+ pali\w* livide boit(?:e|ant|ill\w+) claudi\w+ train(?:e|ant)_la pend(?:ant)?$ ballant inutilisable cuisant\w* lancinant\w* larmes gout blessee? meurtrie? fait_mal mal_en_point etouff\w+ pantel\w+ haletant\w* brame feul\w+ vocifer\w+
reels: titub\w+ chancel\w+ vacill\w+ trebuch\w+ tressaut\w+ tressaill\w+ sursaut\w+ secou\w+ ebranl\w+ pli(?:e|ee|ent) ploi\w+ flechi\w* flageol\w+ oscill\w+ tangu\w+ en_deux se_cabr~ se_raidi\w* se_fig~ un_genou sous_(?:le_choc|l'impact|le_coup) part_en_arriere rejet\w+ soubresaut spasme
avoids: >-
  esquiv(?:e|ent|a|ant|ee) par(?:e|ent|a|ant|ee) evit~ se_derob~ bloqu(?:e|ent|a|ant|ee)(?!_s[ao]) devi~ detourn~ ecart~ s'efface\w* se_baiss~ se_decal~ se_deport~ se_pench~ se_plaqu~ se_tass~ se_jette_(?:de_cote|en_arriere|a_plat|derriere|a_terre|au_sol|sur_le_cote) (?:bond|pas|saut|roulade)_(?:de_cote|en_arriere|lateral) (?:bondit|saute|roule|glisse|plonge)_(?:de_cote|en_arriere|sur_le_cote|hors|(?:sur_la|a)_(?:gauche|droite)) echapp(?:e|ent)_a\w*
  rentre_la_tete hors_d(?:e_portee|'atteinte) (?:deja_)?plus_la deja_(?:plus|loin|ailleurs) intercept~ repouss~ arret(?:e|ent|ee)_(?:l[ae']|net) (?:l'|le_|la_)(?:arrete|chasse|balaie) absorb~ amorti\w* a_l'abri a_couvert laisse_(?:passer|filer|glisser)
defends: parade parer esquiver defense interpos~ (?:leve|dresse|releve|oppose|hausse)_(?:son|sa|le)_(?:bouclier|ecu|garde) plonge$ pivot~ recul~ tent~ essa[iy]~ veut se_(?:couvrir|proteger|defendre) torsion
unhurt: >-
  indemnes? intacte?s? (?:sans|pas|ni|aucune?)_(?:meme_|lui_faire_|laisser_|verser_)?(?:une_|un_|la_moindre_|aucune?_|le_moindre_|de_)?(?:egratignure|blessure|dommages?|mal|eraflure|goutte|effet|degats?|sang|marque|trace) saine?_et_sau(?:f|ve) inoffensi\w+ epargn~ quitte_pour n'a_rien entiere?s?$ chance
dies: >-
  meur(?:t|ent)(?=$|_(?:sur_le_coup|sans|avant|aussitot|la$|debout|en_|dans_un|aux_pieds|les_yeux|face)) mourut (?:^|(?<=est_)|(?<=raide_)|(?<=tombe_)|(?<=git_)|(?<=deja_)|(?<=bien_)|(?<=ecroule_)|(?<=effondre_))morte?s? sans_vie expire(?=_(?:dans|sur|aux)) succomb(?:e|ent) trepass~ peri(?:t|ssent) rend(?:ant)?_(?:l'|son_)ame passe_de_vie dernier_(?:souffle|soupir|rale) cadavre depouille
  la_vie_(?:l[ea]_)?quitte cesse_de_(?:respirer|vivre) ne_respire_plus perd_la_vie
collapses: >-
  hors_(?:de_combat|d'etat|jeu|du_combat|de_la_\w+) inertes? inanimee?s? inconsciente?s? sans_connaissance perd_(?:connaissance|conscience) tourne_de_l'oeil evanoui\w* immobile n(?:e_|')(?:\w+_|s')?(?:relev|boug|remu|lev|tir|fer|repar|gen|menac|chant|ri|barr|combatt|batt)\w*_(?:plus|jamais) ne_(?:se_|s'en_)relev\w+ sans_(?:plus_bouger|se_relever|un_(?:cri|mot|bruit|son))
  ne_(?:plus|pas|jamais)_(?:se_|s'en_|en_)?\w+r(?:e)? pour_de_bon pour_le_compte definitivement vaincue?s? (?:combat|duel|partie|nuit|guerre|affaire|tout)_(?:est_|s')(?:fini|termine|arrete|acheve|regle)e? son_compte c'(?:en_)?est_(?:fini|termine|fait) ^(?:fini|termine)$ yeux_(?:de_@_)?(?:se_)?(?:ferm|revuls|voil|vitr|vid|etei)\w+ regard_(?:de_@_)?(?:se_|s')?(?:voil|etei|vid|vitr|fix)\w* sombre_dans (?:noir|tenebres|nuit)_l(?:'|e_|a_)\w+ (?:y_)?(?:reste|demeure)_(?:la|au_sol|a_terre|etendue?|couchee?) y_reste de_moins plus_rien plus_un_geste cesse_de_bouger agonis~
drops: >-
  (?:effondr|ecroul|affal|affaiss|etal)~ (?:re)?tomb~(?!_(?:trop|court|a_cote|bien|sur_@|en_garde|juste|dans_le_(?:piege|panneau)|a_plat$)) chut~ bascul~ gi(?:t|sent|sant) s'ecrase_(?:au_sol|a_terre|de_tout|face) s'abat(?=$|_(?:de_tout|comme|face|au_sol|sur_le_s|dans|d'un|en_|lourd|aux|a_))
  s'aplatit_(?:dans|sur|au) se_repand a_ses_pieds s'avachi\w+ degringol~ choit choir chavir~ pique_du_nez mord(?:re)?_la_poussiere (?:gliss|roul|fini|se_retrouv|s'en_v)\w*_(?:\w+_)?(?:au_sol|a_terre|par_terre|au_tapis|sur_le_dos|le_long) de_tout_son_long les_quatre_fers a_la_renverse face_(?:contre|dans|la_premiere) (?:jambes|genoux)_(?:de_@_)?(?:se_|le_|la_)?(?:derob|ced|lach|pli|flanch|trahi|abandonn)\w+ a_genoux etendue? recroquevill\w+ en_boule pantin chiffon sac comme_une_masse se_couche s'allonge s'assoit (?:touche|heurte)_(?:le_sol|terre) carcasse bras_en_croix a_terre au_sol
lets_go: (?:lui_)?echapp(?:e|ent)(?!_a) lach(?:e|ant)_(?:son|sa|ses) (?:glisse|tombe)_de_s\w+ doigts_(?:s'ouvrent|inertes|mous|gourds) laisse_(?:tomber|echapper) tint~
silence: silence se_tai\w+ calme inachevee?s? s'interromp\w+ s'etrangl\w+ gargouill\w+ soupir\w* stupeur surpris\w* incredul\w+ etonn\w+ sans_comprendre essuie abaisse victoire libre
endures: >-
  (?:reste|tient|demeure|tenir|rester)\w*_(?:\w+_){0,2}(?:debout|bon|droite?|sur_(?:ses_)?(?:jambes|pieds?)|le_coup|en_selle|campee?) debout (?:toujours|encore|bien)_(?:en_vie|en_lice|la|vivante?|d'attaque|dangereu\w+) refus~ tient$ (?:ne|sans)_(?:pour_autant_)?(?:tomb|ced|flanch|lach|pli|rompr|s'effondr|ralenti|faibli|renonc|desarm)\w* se_(?:redress|relev|repren|ressaisi|rattrap|retabli|maintien|remet|retien)\w* garde_(?:l'equilibre|pied|s\w+) s'ebrou~ surviv\w+ survit superficiel\w* loin_d'\w+ pas_(?:fini|dit_son) raffermi\w*
acts_again: de_nouveau a_nouveau encore de_plus_belle continu~ repren\w+ repart revient poursui\w+ en_garde prete?s? en_decoudre furieu\w+ fureur rage\w* enrag\w+ hargn\w+ colere haine grond\w+ grogn\w+ jur(?:e|on|ant)s? crach(?:e|ant) defi\w* fait_face avanc~ releve_s\w+ se_ramasse toujours resserr~ montre_les
flees: s'enfui(?:t|ent) pren(?:d|nent)_la_fuite detal(?:e|ent) se_rend(?:ent)?$ capitul(?:e|ent) prend_ses_jambes tourne_les_talons decamp(?:e|ent) deguerpi\w+ demande_grace fuit(?=$|_(?:vers|a_toutes|sans|dans|par|en)) (?:jette|depose)_(?:les_armes|son_arme)
gore: >-
  sang(?!-froid) \w*sangl\w+ saign\w+ plaies? blessures? hemorragie entrailles estafilade entaille balafre coupure eraflure egratignure roug\w+ ecarlate pourpre cramoisi\w* vermeil\w* carmin poiss\w+ tiede chaud\w* humide gicl\w+ jailli\w+ ruissel\w+ coul\w+ goutt\w+ degoulin\w+ suint\w+ perl(?:e|ent) tremp\w+ imbib\w+ macul\w+ tach\w+ eclabouss\w+ s'assombri\w+ fleuri\w+ ressort ichor cicatrice hematome flaque mare teint\w*
burns: brul\w+ calcin~ embras~ roussi\w* cloqu\w+ fumante?s? devor~ envelopp~ enflamm~ en_(?:feu|flammes) prend_feu carbonis~ noirci\w* lech~ grill~ consum~ torche ebouillant~
body: >-
  oreilles? sourcil arcade levres? menton scalp poumons? estomac panse bedaine tripes jarret omoplates? echine doigts? cuir_chevelu tete crane visage figure face front tempe joue pommette machoire nez oeil yeux gorge cou nuque epaules? bras avant-bras coude poignet mains? torse buste poitrine poitrail thorax cotes flancs? ventre abdomen dos reins hanches? cuisses? jambes? genoux?
  mollet tibia cheville (?<!un_)(?<!deux_)(?<!ses_)pieds? chairs? peau os coeur corps muscles? biceps clavicule sternum aisselle aine dents gueule museau viande tendons? rotule
inside: dans a_travers profond\w* jusqu'(?:a|au)\w* sous entre dessous de_part_en_part le_defaut la_faille en_travers le_long
weapon: >-
  lames? epees? hache masse massue gourdin dague couteau poignard lance baton poings? coups? arme balles? plomb acier fer tirs? rafales? salve grenade chargeur flammes? feu trait griffes? serres pointe tranchant fil fleches? sort sortilege attaque assaut detonation crosse projectiles? pistolet fusil revolver canon mitraillette pistolet-mitrailleur
  estoc estocade botte revers riposte reponse replique frappe taille pommeau hampe decharge
guard: bouclier ecu garde armure mailles? cotte cuirasse plastron casque heaume gilet kevlar plaques? umbo epauliere gantelet couvert abri cuir rondache
cloth: cape manteau manches? tissu etoffe robe bure capuche capuchon ourlet veste blouson chemise tunique pourpoint col cheveux meche echarpe pan laine haillons
scenery: >-
  murs? muraille muret parois? plafond toit\w* charpente poutre\w* pierres? bois metal beton briques? platre crepi vitr\w+ verre fenetres? pare-brise carrosserie comptoir toles? piliers? colonnes? poteaux? portail (?<=la_)porte caisses? tonneaux? table brasero planches? etageres? camionnette fourgon\w* voiture capot palissade rempart facade abreuvoir lampe lanterne bouteilles? banc palettes? decor mobilier douves?
ground: sable sol terre poussiere boue paves? dalles? plancher gravier
air: air vide vent rien personne neant fumee ombres? obscurite penombre nuit ciel espace tenebres courant_d'air fantome
near_miss: >-
  (?:a|d')_?(?:un|une|deux|trois|quelques)_(?:bon\w*_)?(?:cheveu|doigts?|pouces?|souffle|main|paume|empan|pas|metres?|centimetres?|rien|poil) de_peu au_ras pres_d[e'] tout_pres au-dessus(?!_d\w+_(?:la_|l')?(?:coude|genou|hanche|oeil|coeur|ceinture|poignet)) par-dessus autour derriere(?!_son_(?:bouclier|ecu)) aux_pieds (?:instant|seconde|battement|souffle)_(?:plus_tot|auparavant|avant) se_(?:tenait|trouvait) etait$ vient_de_quitter l'endroit la_place sous_le_nez a_(?:sa_)?(?:gauche|droite) de_part_et_d'autre
debris: etincelles? eclats? echardes? esquilles? copeaux gerbes? nuage geysers? braises? ricoch\w+ soulev~ f(?:ait|ont)_(?:sauter|voler|jaillir) etoil\w+ ecorn~ ebrech~ cratere trous gravats
rebounds: rebondi\w* rip(?:e|ent|ant) derap~ criss~ (?:re)?sonn(?:e|ent|er) gliss(?:e|ent|er)_(?:sur|contre|dessus) ray(?:e|ent|er) racl~ grinc~ but(?:e|ent) s'entrechoqu~ cabos\w+ fracas se_brise_(?:sur|contre)
passes: pass(?:e|ent|er|ant) fil(?:e|ent|er|ant) siffl\w+ frol~ effleur~ ras(?:e|ent|ant) miaul~ bourdonn~ vrombi\w+ chuint~ fus(?:e|ent) decoiff~ caress~ brass~ balai(?:e|ent) survol~ disparai\w+ s'envol~
only: (?:ne_|n')(?:\S+_){1,3}qu[e'] seulement seule?s? simplement a_peine se_contente tout_au_plus rien_d'autre au_lieu
negation: ne n' pas sans ni jamais aucune? nulle?
too_late: trop_(?:tard\w*|lent\w*|faible|mou|molle|lourd\w*) pas_assez en_retard tardi\w+ en_vain vaine?(?:ment)? pour_rien ne_suffit_pas peine_perdue (?:pas|ni)_le_temps ne_(?:le_|la_)?voit_(?:pas|rien) quand_meme malgre mauvais_cote a_beau (?:contourn|forc|tromp|dejou|enfonc|balai|ecart|perc|travers|debord)\w+_(?:la|sa|cette|le|son)_(?:garde|parade|defense|bouclier) sous_(?:la|sa|le|son)_(?:garde|parade|bouclier)
in_time: a_temps de_justesse in_extremis dernier_(?:moment|instant) derniere_seconde agil\w+ soupl\w+ prest\w+ leste\w* vi(?:f|ve) plus_(?:rapide|prompt)e? trop_(?:rapide|vif) reflexe instinct (?:a_vu|voit|lu|lit)_(?:venir|le_coup) deja sans_(?:peine|effort) aisement negligemment
mocks: rican\w+ ri[te] rire riant moqu\w+ nargu\w+ souri\w+ goguenard\w* narquois\w* glouss\w+ raill\w+ rictus hilare mepris\w* dedain\w* s'esclaff\w+ bronch\w+ cill\w+
wasted: maladr\w+ gaspill\w+ gach\w+ hat\w+ precipit\w+ press(?:e|ee)$ mal_\w+ imprecis\w* a_l'aveugl\w+ au_juge trembl\w+ desequilibr\w+ elan inutile\w* brouillon\w* febril\w+ desordonn\w+ pataud\w*
answers: ripost\w+ repliqu\w+ repond\w* reponse a_son_tour en_retour rend(?:re)? veng\w+ contre-attaqu\w+ renvoie propre pendant_ce_temps plus_(?:loin|pres) de_(?:son|l'autre)_cote non_loin en_face profit~ aussitot pas_mieux quant_a (?:au|le)_meme_(?:instant|moment) dans_la_foulee l'ouverture l'occasion
moves: cour(?:t|ent|ir) course s'avanc~ march~ s'approch~ se_rapproch~ s'eloign~ se_repli~ battre_en_retraite ramp~ se_gliss~ se_faufil~ se_deplac~ contourn~ gagn~ rejoin\w+ franchi\w+ enjamb\w+ foulees? s'accroupi\w+ s'agenouill~ grimp~ saut~
readies: degain~ rengain~ tire_s(?:on|a) recharg~ chargeur_(?:neuf|plein) culasse attend\w* guett(?:e|ant) observ~ etudi~ scrut~ jaug~ ecout~ respir\w+ posture position marmonn\w+ psalmodi\w+ se_prepar~ se_camp~ se_concentr~ cal(?:e|ant) appui\w*
pending: s'appret~ sur_le_point va vont suspendue?s? arrive(?:nt)? descend\w* commenc~ il_(?:ne_)?(?:lui_)?reste doit fraction_de_seconde
stunt: coup_de_(?:pied|botte|talon|epaule) d'epaule pouss~ bouscul~ ramass~ poignee jett?~ lanc(?:e|ant)(?=_(?:l|un|s|d)) empoign~ saisi\w+ agripp~ ceintur~ degraf~ menac\w+ bluff\w* ruse manoeuvre feinte stratageme corde chaine lustre somm(?:e|ation) intimid\w+
hampered: aveugl(?:e|ee|es|ant) se_frott\w+ larmoy\w+ pleur\w+ empetr\w+ entrav\w+ emmel\w+ ligot\w+ coinc\w+ prisonni\w+ immobilis\w+ desarm\w+ mains_(?:vides|nues) crachot\w+ distrait\w* dans_le_(?:piege|panneau) a_l'hamecon a_decouvert se_debat\w* tatonn\w+ a_tatons n'y_voit reussi\w* fonctionne
falters: hesit\w+ peur terreur terrifi\w+ effr\w+ paniqu\w+ courage degluti\w+ se_recroquevill\w+ doute frisson\w* se_decompos~ epouvant\w+ perd_(?:contenance|ses_moyens)
resists: ne_(?:se_laisse|bouge|bronche|cille|mord|marche|prend|cede|veut)_(?:pas|rien) pas_dupe impassible imperturbable inebranlable resist\w+ trop_lourde? se_degag~ se_liber~ echou~ echec s'eparpill~ se_dispers~ detourne_(?:la_tete|le_visage) tombe_a_plat tourne_court
person: >-
  hommes? femmes? type gaillard chevalier bretteur epeiste lancier guerriere? combattante? soldate? veteran flics? policiere? inspecteur agent equipier coequipier partenaire compagnon camarade alliee? amie? ennemie? adversaires? assaillante? agresseur victime cible proie brute bete creature chose monstre abomination horreur
  colosse geant mastodonte vermine crapule canaille gredin coquin ruffian truand malfrat malfaiteur gangster voyou tireur illumine devot heretique fou silhouette forme autre proprietaire
at: sur(?=_@) contre a(?=_@) lui
from: par(?=_@) de(?=_@)
# Rejects prose by itself, if that fighter did nothing.
blow_from: (?:attaque|coup|tir)_(?:manquee?|ratee?)_de_@

# Grammar. A clause ends at a break; after a turn, what came before it counts for less.
breaks: et mais puis or qui dont lorsque lorsqu' quand tandis_qu[e'] pendant_qu[e'] alors_qu[e'] avant_qu[e'] avant_d[e'] car si_bien_qu[e'] (?:la_)?ou(?=_(?:@|il|elle|se_|etait|sa_|son_))
turns: mais or
relative: qui dont
whose: dont
the_latter: (?:celui|celle)-ci ce_dernier cette_derniere
# Clauses whose subject is something of a fighter's, clauses whose subject is another noun, and words before a subject.
owner_first: (?:le_|la_|les_|l'|une?_)(?:\S+_){1,3}?de_@(?=_)
noun_first: (?:le_|la_|les_|l')(?!\w+_(?:a|au|aux|en|dans|sur|sous|net|d'un\w*|par)\b) (?:le_|la_|les_|l')(?:lame|balle|coup|pointe|epee|acier|sang|tir) un une des du son sa ses leur leurs ce cet cette ces deux trois quelque chaque aucune?
lead_in: \w+ment alors deja aussitot soudain enfin pourtant cette_fois c'est voila seule? meme quant_a
# What follows one of these is denied, only tried, or a comparison, up to the means by which it was done.
unreal: ne n' sans ni jamais tent~ essa[iy]~ cherch~ veu(?:t|lent) voul\w+ esper~ (?:assez|trop)_(?:\w+_)?pour afin faill\w+ presque manque_d[e'] menac~ s'appret~ prete?s? aurait auraient devait croit pens~ comme empech~ refus~ au_lieu peine_a incapable point_d[e'] si a_moitie a_demi de_quoi
means: avec d'une?(?=_(?:coup|revers|balle|estocade|botte|tir|rafale))
he: il
she: elle
# The pronouns that may as well stand for a blade or a blow.
it_too: il elle
clitic: le la l' les
articles: le la l' les
contractions: du=de d'=de au=a

# Numbers, and people who should not be there. `people` may describe a fighter of the scene; `outsiders` never do.
damage_units: points? degats? pv blessures? de_ses_points
count_units: cases? balles? impacts? cartouches? fois coups? projectiles?
numbers: >-
  dix-sept=17 dix-huit=18 dix-neuf=19 deux=2 trois=3 quatre=4 cinq=5 six=6 sept=7 huit=8 neuf=9 dix=10 onze=11 douze=12
  treize=13 quatorze=14 quinze=15 seize=16 vingt=20 trente=30 quarante=40 cinquante=50
newcomer: un une deux trois quatre des plusieurs d'autres
one_more: une?_(?:seconde?|deuxieme|troisieme|autre|nouveau|nouvel) (?:deux|trois|quatre|plusieurs)(?:_autres|_nouveaux)? d'autres
simile: ce_qu[e'] comme tel telle tels qu'une? (?<!\w_)en pour_\w+r de_quoi a_\w+er digne aurait facon maniere (?:\w+e|\w+ion|\w+eur|calme|bruit|cri|air|geste|sang-froid|poids|regard)_d'une?
figurative: de_moins qu' de_@ qui_(?:a|sait|n') de_(?:foire|paille|pierre|chiffon)
people: >-
  gardes?(?!_(?:haute|basse|serree|ouverte|fermee|solide|prudente|parfaite|\w+(?:ee|ive|ante|aire|oire|able|euse)|de_fer|trop|qu)) soldats? chevaliers? pretres? mages? sorci\w+ bandits? mercenaires? policiers? flics? complices? assassins? tireurs? guerriers? voleurs? sentinelles? acolytes? sergent sbires? gangsters? cultistes? fanatiques? adeptes? brigands? braqueurs? snipers? chamans? chiens? loups? demons? comparses? lanciers?
outsiders: >-
  dragons? orcs? orques? trolls? gobelins? ogres? squelettes? zombies? vampires? elfes? nains? goules? spectres? robots? kobolds? minotaures? vouivres? drones? molosses? renforts? nouveaux?_venus? inconnue?s? etrangers? archers? archere arbaletriers? enfants? gamine?s? garcons? fillettes? vieillards? vieille_femme villageois\w* paysan\w* passants? badauds? otages? marchands? cliente?s? cavaliers?
  aubergistes? taverni\w+ servantes? serveuses? serviteurs? valets? palefreniers? cuisini\w+ veilleurs? gardiens? vigiles? concierge employee?s? caissi\w+ ouvriers? contremaitre medecins? infirmi\w+ ambulanci\w+ secouristes? guerisseu\w+ moines? nonnes? pretresses? clercs? paladins? ecuyers? capitaine lieutenant commissaire inquisiteur commandant roi reine mendiante?s? forgeron foule patrouille gendarmes? civils? temoins? barde
lurking: >-
  quelqu'un_(?:d'autre|\w*_?(?:observe|guette|attend|epie)) (?:ennemi|silhouette|presence|ombre|forme|oeil|yeux|adversaire|homme|fusil|canon|menace)_(?:\w+_)?(?:invisible|cache|tapi|embusque|dissimule)e?s?
# After a capitalised word that opens a sentence: what makes it a name, unless it has one of these forms.
as_a_person: >-
  _(?:se_|s'|lui_|l'|le_|la_|les_|ne_|n')?(?!(?:de|une|le|ce|que|contre|entre|comme|derriere|encore|presque|juste|vite|notre|votre|cette|chaque|meme|se|ne|malgre|apre|net|droit|tout|\w+ment|\w+ant|et|est|fort|haut|court)\b)(?:\w{2,}e|\w+[io]t|\w+(?:ourt|ient|oint|end|ond|ort))\b ,_(?:qui|l[ae]_\w+,)
not_a_name: \w+(?:é|ée|és|ées|ant|ante|ment|ue?s?|ie|is|eux|euse|if|ive|ion|eur|ade|ure|ence|ance) pris prise atteinte? surprise? premi\w+ second\w* derni\w+ nouve\w+ mauvais\w* belle beau bonne? petite?s? grande?s? simple double court\w* longue? lourde? lente? rapide calme ivre folle fou reste vient suit résultat bilan
small_words: >-
  le la les l' un une des du de d' et mais dans sur sous avec sans sa ses il elle ils elles qui que qu' se s' ne pas au aux est sont en par vers puis ce cette lui leur
openers: >-
  son pour alors puis soudain aussitot enfin deja pourtant cependant tout toute tous toutes rien personne nul nulle chacun chacune chaque on cela ca ceci celui celle ceux celles ces cet vous nous je tu deux trois quatre cinq plusieurs quelques quelque quelqu seule?s? aucune?
  apres avant derriere devant entre contre depuis malgre face loin pres quand lorsque lorsqu comme si tandis pendant ici trop plus moins a y c' n' car or donc ni voila voici leurs notre votre mon ma dieux? diable meme encore bien mal tant autant ainsi ensuite parfois jamais toujours quant quel quelle peu assez presque juste helas empereur seigneur
