"""Traits, trainings, domains and skills, and the pool that they add up to."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

TRAITS = ("strength", "agility", "build", "focus", "reasoning", "sociability")

# Each with the traits that it may go with.
TRAININGS = {
    "police_training": "agility",
    "unarmed_training": "strength",
    "firearms_training": "agility focus",
    "blades_training": "strength agility",
    "military_training": "strength",
    "driving_training": "agility",
    "documents_training": "reasoning agility",
    "language_training": "reasoning",
    "physical_training": "strength agility build",
    "mental_training": "reasoning focus",
    "roguery_training": "agility",
}
DOMAINS = {
    "technical_domain": "reasoning",
    "medical_domain": "reasoning agility",
    "nature_domain": "reasoning agility",
    "urban_domain": "reasoning",
    "social_domain": "sociability",
    "science_domain": "reasoning",
    "law_domain": "reasoning",
    "maritime_domain": "reasoning",
    "underwater_domain": "reasoning",
    "air_domain": "reasoning",
    "rail_domain": "reasoning",
    "arts_domain": "sociability agility",
    "teaching_domain": "sociability",
    "computing_domain": "reasoning",
    "politics_domain": "reasoning sociability",
    "industry_domain": "reasoning strength agility",
    "food_domain": "reasoning",
    "trade_domain": "reasoning",
    "letters_domain": "reasoning sociability",
    "textiles_domain": "agility",
    "audiovisual_domain": "reasoning",
    "services_domain": "sociability",
    "humanities_domain": "sociability",
    "crafts_domain": "agility",
    "perception_domain": "focus",
    "security_domain": "reasoning",
}
FIELDS = TRAININGS | DOMAINS

# The trainings and domains that cover each skill, its usual one first; a colon narrows the trait.
SKILLS = {
    "handguns": "firearms_training:agility police_training",
    "shoulder_arms": "firearms_training:focus military_training",
    "shotguns": "firearms_training:focus nature_domain",
    "sniping": "firearms_training:focus",
    "close_combat": "police_training military_training",
    "grenades": "police_training military_training",
    "blades": "blades_training",
    "brawling": "unarmed_training",
    "willpower": "mental_training:focus",
    "resistance": "physical_training:build",
    "endurance": "physical_training:build police_training",
    "acrobatics": "physical_training:agility arts_domain:agility",
    "climbing": "physical_training",
    "jumping": "physical_training",
    "running": "physical_training military_training",
    "swimming": "maritime_domain underwater_domain",
    "driving": "driving_training",
    "first_aid": "medical_domain",
    "general_medicine": "medical_domain",
    "emergency_medicine": "medical_domain",
    "sight": "perception_domain",
    "hearing": "perception_domain",
    "sixth_sense": "perception_domain",
    "stealth": "urban_domain nature_domain",
    "tracking": "nature_domain",
    "lockpicking": "roguery_training",
    "pickpocketing": "roguery_training",
    "forgery": "documents_training roguery_training",
    "intimidation": "social_domain physical_training mental_training",
    "persuasion": "social_domain trade_domain",
    "bluff": "mental_training politics_domain letters_domain",
    "command": "social_domain police_training teaching_domain",
    "interrogation": "letters_domain police_training",
    "psychology": "social_domain teaching_domain humanities_domain",
    "mechanics": "technical_domain rail_domain",
    "electricity": "technical_domain",
    "hacking": "computing_domain security_domain",
    "law": "law_domain police_training politics_domain rail_domain",
    "mathematics": "science_domain",
}
SENSES = ("sight", "hearing", "sixth_sense")
# What a foe sets against a skill that is used on them.
RESISTED_BY = {
    **dict.fromkeys(("intimidation", "persuasion", "command", "interrogation"), "willpower"),
    **dict.fromkeys(("stealth", "pickpocketing"), "sight"),
    "bluff": "psychology",
    "brawling": "brawling",
}

if TYPE_CHECKING:
    Skill = str
    Training = str
else:
    Skill, Training = Literal[tuple(SKILLS)], Literal[tuple(FIELDS)]


@cache
def _ways(entries: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    split = (entry.partition(":") for entry in entries.split())
    return tuple((field, tuple((trait or FIELDS[field]).split())) for field, _, trait in split)


def footing(
    traits: Mapping[str, int], ranks: Mapping[str, int], skill: str | None, imposed: Sequence[str] = ()
) -> int:
    """Trait plus training or domain: the best single one of those imposed, or of those that cover `skill`."""
    ways = _ways(" ".join(imposed) or SKILLS[skill or ""])
    best = 0
    for field, names in ways:
        # Untrained, only the usual way counts.
        if not best or imposed or ranks.get(field):
            for name in names:
                best = max(best, traits[name] + ranks.get(field, 0))
    return best
