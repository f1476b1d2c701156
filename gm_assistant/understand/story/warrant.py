"""Whether a clause's own verb states a deed. Words in common are enough to ask about one, never to do it."""

from gm_assistant.understand.story.aims import AimedClause, is_called
from gm_assistant.understand.story.clauses import SPEAKING, StoryClause
from gm_assistant.understand.story.cues import words
from gm_assistant.understand.story.names import among
from gm_assistant.understand.story.prospects import WrittenMove

# So many different things are done with these that only the word itself says which.
_VAGUE = (None, "use", "idle")


def is_warranted(prospect: WrittenMove, aim: AimedClause) -> bool:
    clause, verb, meant = aim.clause, aim.verb, prospect.wish.verb
    spoken = any(word.aloud for word in clause.words)
    if prospect.spent:
        return True
    if not prospect.wish.deed:
        named = any(prospect.objects & {*term.ids} or prospect.keys & {*term.words} for term in aim.terms)
        return verb not in ("take", *SPEAKING) or clause.has("passages") or (verb in prospect.verbs and named)
    if verb == "attack" and meant in SPEAKING and verb not in prospect.verbs:
        return False
    if clause.doubtful and verb not in SPEAKING:
        return False
    if prospect.discloses:
        called = any(aim.person in term.ids and is_called(clause, term) for term in aim.terms)
        return verb != "deceive" and (spoken or called or clause.has("telling"))
    if _has_its_word(prospect, clause):
        return True
    if meant in SPEAKING and not prospect.tested:
        return verb in SPEAKING or verb in prospect.verbs or _is_fragment(clause)
    if verb in SPEAKING and not spoken:
        return meant in SPEAKING or verb in prospect.verbs
    # The ruling on a test asks first anyway, and a suggestion is what the player is likely to have in mind.
    if prospect.tested or (prospect.listed and meant != "attack" and verb != "idle"):
        return True
    if verb in _VAGUE or spoken:
        # "A beer, please."
        return spoken or _is_fragment(clause)
    return verb in prospect.verbs or (meant, verb) == ("attack", "force")


def _is_fragment(clause: StoryClause) -> bool:
    return clause.verb is None and not clause.has("subjects")


def _has_its_word(prospect: WrittenMove, clause: StoryClause) -> bool:
    """Whether the verb, known or not, is the label's or one that the author has listed."""
    telling = [word for word in clause.plain if word not in words("fillers") and word not in words("quietly")]
    verb = [clause.plain[at] for at in clause.verb_at] or telling[:1]
    own = prospect.spelt | {phrase[0] for phrase in prospect.phrases}
    return any(among(word, own) for word in verb if word not in words("fillers"))
