"""What the tools return: a reply or a scene, without what a host has no use for."""

from typing import Any

from gm_assistant.table import Reply, Table

Result = dict[str, Any]

_STANDING = {"id", "name", "side", "health", "max_health", "out", "at", "notes"}


def told(reply: Reply) -> Result:
    """`account` holds the facts, one a line, each with its roll and rules."""
    account = [
        " | ".join(filter(None, (line.text, line.roll, ", ".join(rule.title for rule in line.rules))))
        for passage in reply.passages
        for line in passage.lines
    ]
    fields = reply.model_dump(
        mode="json", exclude={"passages", "actions", "show", "step", "accepted", "leaves"}
    )
    return {key: value for key, value in (fields | {"account": account}).items() if value not in (None, [])}


def turn_of(table: Table, reply: Reply) -> Result:
    """The reply, and where things then stand."""
    shown = {"round": True, "over": True, "winner": True, "waiting_for": True, "story": True}
    scene = table.scene().model_dump(mode="json", include={**shown, "fighters": {"__all__": _STANDING}})
    question = table.question()
    return told(reply) | scene | ({"question": question.model_dump()} if question else {})


def scene_of(table: Table) -> Result:
    pending, recap = table.pending(), table.recap()
    extras = {"game": table.name, "pending": told(pending) if pending else None, "recap": recap or None}
    return table.scene().model_dump(mode="json") | extras
