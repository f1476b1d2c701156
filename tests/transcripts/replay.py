"""Plays a transcript's lines again, through the public API alone.

A transcript opens with the options of `Game.new`, one `name: value` a line. Each `> line` is then typed in
turn. Indented lines are what came back, and are the only ones that a replay rewrites. `#` starts a comment.
"""

from pathlib import Path

from gm_assistant import Game

TRANSCRIPTS = sorted(Path(__file__).parent.glob("*.txt"))
# The search models round differently from one processor to the next, and need a download.
SETTINGS = {"GM_EMBEDDER": "none", "GM_RERANKER": "none"}


def replayed(transcript, home):
    written = [line for line in transcript.splitlines() if line and not line.startswith(" ")]
    start = next(at for at, line in enumerate(written) if line.startswith(">"))
    while written[start - 1].startswith("#"):
        start -= 1
    options = dict(line.split(": ") for line in written[:start] if not line.startswith("#"))
    game = Game.new("transcript", **options | {"seed": int(options["seed"])}, model="none", home=home)
    scene = scene_facts(game.scene())
    lines = [*written[:start], *laid_out(scene.items()), ""]
    for line in written[start:]:
        lines.append(line)
        if line.startswith(">"):
            reply = game.say(line.removeprefix("> "))
            before, scene = scene, scene_facts(game.scene())
            changes = [(label, text or "-") for label, text in scene.items() if text != before[label]]
            lines += [*laid_out([*reply_facts(reply), *changes]), ""]
    return "\n".join(lines)


def laid_out(facts):
    for label, text in facts:
        for at, line in enumerate(filter(str.strip, (text or "").splitlines())):
            yield f"  {'' if at else label:<11}{line}".rstrip()


def reply_facts(reply):
    yield "status", reply.status
    yield "understood", "\n".join(reply.understood)
    yield "rolls", "\n".join(map(roll_in_brief, reply.rolls))
    yield "narration", reply.narration
    yield "rules", ", ".join(rule.title for rule in reply.rules)
    yield "odds", "\n".join(f"{one.label}: {one.exact}" for one in reply.odds)
    yield "cited", reply.answer and ", ".join(one.ref for one in reply.answer.sources if one.cited)
    yield "choices", "\n".join(f"{number}. {choice}" for number, choice in enumerate(reply.choices, 1))
    yield "notice", reply.notice


def roll_in_brief(roll):
    text = f"{roll.actor} {roll.rule} d{roll.sides} {list(roll.dice)} = {roll.total}"
    if roll.against is not None:
        text += f" vs {roll.against}"
    return text + {True: ", success", False: ", failure", None: ""}[roll.success]


def scene_facts(scene):
    """Shown at the start, then only when they change."""
    waiting, story = scene.waiting_for, scene.story
    if scene.over:
        turn = f"over, winner {scene.winner}" if scene.winner else "over"
    elif story and story.at_peace:
        turn = "at peace"
    else:
        turn = ", ".join(filter(None, [f"round {scene.round}", waiting and waiting.fighter]))
    facts = {
        "place": story and story.place and story.place.name,
        "items": story and ", ".join(item.name for item in story.items),
        "fighters": "; ".join(map(fighter_in_brief, scene.fighters)),
        "turn": turn,
        "prompt": waiting and waiting.question,
    }
    return {label: text or "" for label, text in facts.items()}


def fighter_in_brief(fighter):
    health = f"{fighter.health}/{fighter.max_health}"
    return " ".join(filter(None, [fighter.id, health, fighter.at, *fighter.conditions, fighter.fate]))
