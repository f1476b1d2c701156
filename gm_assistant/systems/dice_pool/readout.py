"""A character's sheet, with its wounds by location."""

from gm_assistant.engine.readouts import BodyPart, Readout
from gm_assistant.systems.dice_pool.anatomy import LOCATIONS, Location
from gm_assistant.systems.dice_pool.harm import GONE, blood_loss
from gm_assistant.systems.dice_pool.state import Character, Firefight


def readout(fight: Firefight, fighter: Character) -> Readout:
    """A skill shows its whole pool."""
    return Readout(
        scores={name: str(trait) for name, trait in fighter.traits},
        skills={skill: f"{fighter.pool(skill)}D" for skill in fighter.skills},
        talents=list(fighter.perks),
        body=[_part(fight, fighter, location) for location in LOCATIONS],
    )


def _part(fight: Firefight, fighter: Character, location: Location) -> BodyPart:
    wounds = [wound for wound in fighter.wounds if wound.location == location]
    armour = fighter.armour_at(location)
    return BodyPart(
        location,
        harm=fighter.trauma(location),
        most=fight.rules.most_trauma,
        bleeding=0 if fighter.out in GONE else sum(blood_loss(fight, wound) for wound in wounds),
        lost=location in fighter.maimed,
        armour=armour.protection if armour else 0,
    )
