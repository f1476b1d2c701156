path: fate-en/docx
plain:
  - ["How many modes does a character get?", 'three modes']
  - ["What happens when a skill shows up in two of my modes?", 'reinforc']
  - ["How many victories do we need in a brainstorm?", 'three victories']
  - ["Can several PCs build a gadget together?", 'invention', 'teamwork']
  - ["What are the four standard modes?", 'banter', 'intrigue', 'standard']
  - ["Does a catch come with a free invoke?", 'catch', 'free invocation']
  - ["What does Expert Marksman give?", 'expert marksman']
  - ["How much does a jetpack cost in dollars?"]
  - ["What is the initiative bonus for cavalry?"]
  - ["How long does a broken leg take to heal?"]
