path: 24xx-en
absent:
  - ["how much dmg does a plasma cannon do, jax found one in a dumpster"]
  - ["whats the pilot specialty start with, dana wants to fly"]
  - ["how do we roll initiative, the guards just kicked the door in"]
  - ["how much fuel does an ftl jump burn, mo forgot to fill up"]
cross_language:
  - ["on démarre avec cb de thunes déjà, jo a rien noté", '\(smartphone\) and .2']
  - ["le psy il soulève quoi avec sa télékinésie, kev veut lever un camion", 'strong as your arms']
  - ["je jette quoi pour voir s'ils tombent à court de muns", 'test as needed', 'signs of it']
  - ["les humains ils ont quoi de spécial, à part être nuls", 'apply 3 skill increases']
follow_up:
  - ["what skills does the face get, its for dana", "k and the sneak?", 'climbing \(d8\), stealth']
  - ["what can we upgrade the ship comms with", "and sensors?", 'life-sign scan']
  - ["rolled 4 for a nickname whats that", "ugh, and 18?", 'treble']
  - ["whats the muscle good at again", "and what gear's he get", 'sword, firearm, or cyber-arm']
situation:
  - ["jax is lugging a rifle and a flamethrower like an idiot, is that a problem", 'more than one bulky item']
  - ["vee's jumping between rooftops, fall would kill her, she got a 3. is she toast", 'you''re injured']
  - ["we finished the heist and nobody died, what do we get", 'gains d6 credits']
  - ["mo wants noodles and a pocket knife, do i seriously charge him", 'ignore microcredit transactions']
stat_block:
  - ["whats the hardsuit do, vee wants one for the spacewalk", 'vacuum-rated']
  - ["sam's making a medic, what stuff does she start with", 'cyber-surgery tools']
  - ["what can i bolt onto my cyber-eye, got paid lol", 'infrared, telescopic']
  - ["what do androids get again, kev's playing a toaster", 'upgrade-ready cyber-body']
table_cell:
  - ["rolled a 11 for the contact, who we meeting", 'kaiser']
  - ["got a 9 on ship name, pls be something cool", 'highway star']
  - ["npc demeanor, i got 17, whats this guy like", 'prickly']
  - ["how much is battle armor, jax is sick of getting shot", 'battle armor \(.2']
two_rules:
  - ["jax gets shot wearing his vest, how many hits does it eat and whats it do to the hit", 'break once for defense', 'brief hindrance']
  - ["vee's hauling two bulky things up a ladder, does that mess her up and what die is she on", 'more than one bulky item', 'd4 if hindered']
  - ["job's done, how much cash do we each get and whats a ship upgrade cost, mo wants torpedos", 'gains d6 credits', 'upgrades cost .10']
  - ["my tech's hacking the door and sam's helping, whats my die and what does she roll", 'hacking \(d8\)', 'share the risk']
whole_rule:
  - ["ok wait how does rolling work again, im 3 beers in", 'd6 by default', 'take the highest die', 'the higher the roll']
  - ["remind me how defense goes real quick", 'brief hindrance', 'useless until repaired']
  - ["whats the deal with harm n dying in this", 'injuries take time', 'inclusion over realism']
  - ["how's the whole job hunting roll go, we're broke", 'try to find a job', 'there''s a catch', 'choose between 2 jobs']
