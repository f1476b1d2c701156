"""The guided dialogue that makes a character."""

import sys
from shutil import get_terminal_size
from textwrap import fill

from gm_assistant import settings
from gm_assistant.cli.terminal import Terminal
from gm_assistant.content.characters import Character
from gm_assistant.content.creation import CreationQuestion, created, next_question
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.errors import GmError
from gm_assistant.saves.characters import Characters
from gm_assistant.text.folding import printable


def guided(out: Terminal, ruleset: Ruleset, *, replace: bool = False) -> Character:
    """A new character, not yet saved. Unless `replace`, its name is not that of a saved one."""

    answers: dict[str, str] = {}
    while question := next_question(ruleset, answers, out.lang):
        answer = ask(out, question)
        if question.id == "name" and not replace and Characters(settings.home()).find(answer, ruleset.id):
            if not sys.stdin.isatty():
                raise GmError("characters.exists", name=answer, system=ruleset.id)
            out.notice("characters.name_taken", name=answer)
        else:
            answers[question.id] = answer
    return created(ruleset, answers, out.lang)


def ask(out: Terminal, question: CreationQuestion) -> str:
    """Questions go to standard error. A person is asked again after a wrong answer; a script is stopped."""
    lines = [f"\n{question.text}"]
    for number, option in enumerate(question.options, start=1):
        usual = f" {out.say('characters.usual')}" if option.id == question.default else ""
        lines.append(f"  {number}. {option.label}{usual}{' — ' if option.detail else ''}{option.detail}")
    if sys.stderr.isatty():
        lines[1:] = [fill(line, get_terminal_size().columns, subsequent_indent=" " * 5) for line in lines[1:]]
    out.warn("\n".join(lines))
    if not sys.stdin.isatty():
        line = sys.stdin.readline().removeprefix("\ufeff")
        if not line and not question.default:
            raise GmError("characters.unanswered", question=question.text)
        out.warn(f"> {printable(line).strip()[:200]}")
        return question.read(line)
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    while True:
        try:
            return question.read(PromptSession[str](output=create_output(sys.stderr)).prompt("> "))
        except GmError as error:
            out.warn(error.explain(out.lang))
        except (EOFError, KeyboardInterrupt) as error:
            raise GmError("characters.cancelled") from error
