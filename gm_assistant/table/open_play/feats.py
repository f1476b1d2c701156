"""Tests in open play: which feat a line calls for."""

from gm_assistant.engine.base import Lang
from gm_assistant.engine.careers import FEATS, Feat
from gm_assistant.saves.records import Offer
from gm_assistant.saves.story import Trial
from gm_assistant.story.oracle.questions import says
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.open_play.book import OpenBook
from gm_assistant.table.reply import Reply
from gm_assistant.table.story.referee import StoryReferee
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import capitalised
from gm_assistant.text.messages import message
from gm_assistant.understand.story import lines


def feat_in(line: str, lang: Lang) -> Feat | None:
    named = (feat for feat in FEATS if fold(line) in (feat, fold(message(f"story.feat_{feat}", lang))))
    return next(named, None) or lines.feat_in(line)


def attempt(clerk: Clerk, text: str) -> Reply:
    """The ruling on "I try to ...", or the feats to choose from. A chosen one comes back as "feat / deed"."""
    (stated, _, deed), book = text.partition(" / "), OpenBook(clerk)
    if says("addresses", text):
        for person in book.people_in(text):
            book.alive(person)
    if feat := feat_in(stated, book.lang):
        return StoryReferee(clerk).propose(Trial(said=deed or clerk.line, feat=feat))
    offers = [
        Offer(
            label=capitalised(message(f"story.feat_{feat}", book.lang)), line=f"test: {feat} / {clerk.line}"
        )
        for feat in FEATS
    ]
    return clerk.ask("clarify", book.say("which_feat"), offers)
