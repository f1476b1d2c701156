"""All that a rule system of your own may import. docs/adding-a-system.md explains each name."""

from gm_assistant.engine.actions import Action
from gm_assistant.engine.careers import Advance, Budget, Career, Feat, Rest
from gm_assistant.engine.dice import Notation
from gm_assistant.engine.events import Event, Modifier, Refusal, Rolled, event
from gm_assistant.engine.grid import Square, distance, square_label
from gm_assistant.engine.intents import END_TURN, Intent, Place
from gm_assistant.engine.places import Path, destination_of, route
from gm_assistant.engine.requests import DECLINE, Choice, Procedure, Roll, choose, roll, roll_notation
from gm_assistant.engine.state import Fight, Fighter, Item, Rules, Winner
from gm_assistant.engine.stunts.action import Improvising
from gm_assistant.engine.stunts.drafts import Approach, Effect, Pace
from gm_assistant.engine.stunts.mechanics import Check, Mechanics, Outcome
from gm_assistant.engine.stunts.states import PASSING_STATES, RESTRAINED, own_steps, steps_against
from gm_assistant.engine.system import BodyPart, Odds, Readout, System

__all__ = [
    "DECLINE",
    "END_TURN",
    "PASSING_STATES",
    "RESTRAINED",
    "Action",
    "Advance",
    "Approach",
    "BodyPart",
    "Budget",
    "Career",
    "Check",
    "Choice",
    "Effect",
    "Event",
    "Feat",
    "Fight",
    "Fighter",
    "Improvising",
    "Intent",
    "Item",
    "Mechanics",
    "Modifier",
    "Notation",
    "Odds",
    "Outcome",
    "Pace",
    "Path",
    "Place",
    "Procedure",
    "Readout",
    "Refusal",
    "Rest",
    "Roll",
    "Rolled",
    "Rules",
    "Square",
    "System",
    "Winner",
    "choose",
    "destination_of",
    "distance",
    "event",
    "own_steps",
    "roll",
    "roll_notation",
    "route",
    "square_label",
    "steps_against",
]
