"""A small rulebook of our own, frozen cards, and what tests need to watch the library."""

from pathlib import Path
from types import SimpleNamespace

from gm_assistant.content.ruleset import Card, Ruleset
from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.readers import read_document
from gm_assistant.rulebooks.splitting import split

SALTMARCH = Path(__file__).with_name("saltmarch.md")
MARAIS = """# Les Marais

## Traversée

### Sables mouvants
Un héros enlisé s'enfonce de 30 cm par round. Pour s'en extraire, il réussit un test de Vigueur à -3.

### Feux follets
Les feux follets égarent le groupe pendant 1d4 heures. Une cloche bénie les dissipe.

## Équipement

| Objet | Prix | Poids |
|---|---|---|
| Échasses | 12 écus | 3 kg |
| Cloche bénie | 45 écus | 1 kg |
| Barque à fond plat | 80 écus | 60 kg |

## Fièvre
La fièvre des marais se déclare après 2 jours. Le cœur du malade s'affole et il perd 1 en Vigueur.
"""

HARBOUR = """# The Harbour

## Boarding
A boarding party crosses on a Nerve test at -2. Whoever fails drops into the water.

## Cannon
A cannon deals 4d6 damage to a hull and takes three rounds to reload.

## Wages
A sailor is paid 5 shillings a week. A surgeon asks for 20.
"""

_CARDS = [
    ("lunge", "text", "Fente", "Lunge", [],
     "Une fente donne +15 à l'attaque et interdit la parade jusqu'au tour suivant.",
     "A lunge gives +15 to the attack and forbids parrying until the next turn."),
    ("lunge_reach", "house", "Allonge d'une fente", "Reach of a lunge", ["lunge"],
     "Une fente porte à 2 cases.", "A lunge reaches 2 squares."),
    ("pool_dice", "reading", "Dés de la réserve", "Dice of the pool", [],
     "Le texte donne des d8 puis des d6 pour la réserve. Nous lançons des d8.",
     "The text gives d8 and then d6 for the pool. We roll d8."),
    ("bandage", "text", "Bandage", "Bandage", [],
     "Un bandage rend 1d4 points de vie, une fois par blessure.",
     "A bandage restores 1d4 hit points, once for each wound."),
    ("smoke", "house", "Fumée", "Smoke", [],
     "Tirer à travers la fumée se fait à -25.", "Shooting through smoke is at -25."),
]  # fmt: skip


def frozen_ruleset(folder, system_id="fencing"):
    """Cards that no edit of the real rules can change."""
    ruleset = Ruleset(SimpleNamespace(id=system_id, knowledge=folder))
    ruleset.cards = {
        card_id: Card(
            id=card_id,
            origin=origin,
            section={"fr": "Escrime", "en": "Fencing"},
            title={"fr": title_fr, "en": title_en},
            text={"fr": fr, "en": en},
            see=see,
        )
        for card_id, origin, title_fr, title_en, see, fr, en in _CARDS
    }
    return ruleset


class Listener(Progress):
    def __init__(self):
        self.notices = []

    def notice(self, key, /, **values):
        self.notices.append(GmError(key, **values).explain("en"))


def passages_of(content, suffix):
    data = content.encode() if isinstance(content, str) else content
    return split(read_document(data, suffix), "book" + suffix, "")


def outline(content, suffix):
    return [(" > ".join(passage.path), passage.text) for passage in passages_of(content, suffix)]


def shown(content, suffix):
    """What a reader finds: the text of each block, or the rows of a table."""
    blocks = read_document(content.encode() if isinstance(content, str) else content, suffix).blocks
    return [block.rows if hasattr(block, "rows") else block.text for block in blocks]
