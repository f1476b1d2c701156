"""All that a rule system of your own may import. docs/adding-a-system.md explains each name."""

from gm_assistant.engine.actions import Action
from gm_assistant.engine.careers import Advance, Budget, Career
from gm_assistant.engine.dice import Notation
from gm_assistant.engine.events import Event, Modifier, Refusal, Rolled, event
from gm_assistant.engine.grid import Square, distance, square_label
from gm_assistant.engine.intents import END_TURN, Intent, Place
from gm_assistant.engine.places import destination_of, route
from gm_assistant.engine.readouts import BodyPart, Readout
from gm_assistant.engine.requests import DECLINE, Choice, Procedure, choose, roll, roll_notation
from gm_assistant.engine.state import Fight, Fighter, Item, Rules
from gm_assistant.engine.stunts.action import Improvising
from gm_assistant.engine.stunts.mechanics import Check, Mechanics
from gm_assistant.engine.stunts.states import PASSING_STATES, RESTRAINED, own_steps, steps_against
from gm_assistant.engine.system import Odds, System

__all__ = [
    "DECLINE",
    "END_TURN",
    "PASSING_STATES",
    "RESTRAINED",
    "Action",
    "Advance",
    "BodyPart",
    "Budget",
    "Career",
    "Check",
    "Choice",
    "Event",
    "Fight",
    "Fighter",
    "Improvising",
    "Intent",
    "Item",
    "Mechanics",
    "Modifier",
    "Notation",
    "Odds",
    "Place",
    "Procedure",
    "Readout",
    "Refusal",
    "Rolled",
    "Rules",
    "Square",
    "System",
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
