"""A system's whole rulebook as one Markdown page."""

from collections.abc import Iterable
from itertools import groupby

from gm_assistant.content.cards import Card
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Lang
from gm_assistant.text.markdown import literal
from gm_assistant.text.messages import message


def rulebook_page(ruleset: Ruleset, lang: Lang, house_rules: Iterable[Card] = ()) -> str:
    about = ruleset.about
    blocks = [
        f"# {about.name[lang]}",
        about.summary[lang],
        message("report.rulebook", lang, system=ruleset.id),
    ]
    for section, cards in groupby(
        (*house_rules, *ruleset.cards.values()), key=lambda card: card.section[lang]
    ):
        blocks.append(f"## {section}")
        for card in cards:
            mark = "" if card.origin == "text" else f" · *{message(f'report.{card.origin}', lang)}*"
            text = literal(card.text[lang]) if card.origin == "table" else card.text[lang]
            blocks.append(f"**{card.title[lang]}** `{card.id}`{mark}\\\n{text}")
    return "\n\n".join(blocks) + "\n"
