dagger:
  name: {fr: la dague, en: the dagger, aliases: [poignard, couteau, surin, knife, dirk]}
  style: point
  damage: 1d4
  parry: 1d2
sword:
  name: {fr: l'épée, en: the sword, gender: f, aliases: [lame, sabre, fer, blade, steel]}
  style: blade
  damage: 1d8
  parry: 1d4
rapier:
  name: {fr: la rapière, en: the rapier, aliases: [fleuret, foil]}
  style: point
  damage: 1d6
  parry: 1d6
axe:
  name: {fr: la hache, en: the axe, aliases: [cognée, hachette, ax, hatchet]}
  style: axe
  damage: 1d10
  parry: 1d2
mace:
  name: {fr: la masse, en: the mace, aliases: [massue, gourdin, marteau, club, cudgel, hammer]}
  style: blunt
  damage: 1d6+1
  parry: 1d2
greatsword:
  name: {fr: l'espadon, en: the greatsword, gender: m, aliases: [épée à deux mains, flamberge, two-hander, claymore]}
  style: blade
  hands: 2
  damage: 2d6
  parry: 1d4
shield:
  name: {fr: le bouclier, en: the shield, aliases: [écu, targe, rondache, buckler]}
  style: shield
  parry: 1d6
helmet:
  name: {fr: le casque, en: the helmet, aliases: [heaume, helm]}
  hands: 0
  protects: {head: 2}
gorget:
  name: {fr: le gorgerin, en: the gorget, aliases: [colletin]}
  hands: 0
  protects: {throat: 1}
mail:
  name: {fr: la cotte de mailles, en: the mail shirt, aliases: [haubert, mailles, chainmail, hauberk]}
  hands: 0
  protects: {trunk: 2, arm: 1}
cloak:
  name: {fr: la cape, en: the cloak, aliases: [manteau, cape, mantle]}
  hands: 0
