"""`gm oracle`: a yes or a no, or a draw from a table, with no game."""

from typing import Annotated, Literal

import typer

from gm_assistant.cli.options import JsonOption, LangOption, SeedOption, SystemOption, help_text, typed
from gm_assistant.cli.terminal import terminal
from gm_assistant.errors import GmError


def oracle(
    question: Annotated[list[str] | None, typer.Argument(help=help_text("oracle.help_question"))] = None,
    odds: Annotated[str | None, typer.Option("--odds", help=help_text("oracle.help_odds"))] = None,
    draw: Annotated[
        Literal["prompt", "person", "place", "thread", "complication", "twist"] | None,
        typer.Option("--draw", case_sensitive=False, help=help_text("oracle.help_draw")),
    ] = None,
    system: SystemOption = None,
    seed: SeedOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    from gm_assistant.rulebooks.library import question_lang
    from gm_assistant.story.oracle import ask, draw_from

    with terminal(lang) as out:
        if draw and question:
            raise GmError("oracle.question_or_draw")
        if draw:
            drawn = draw_from(draw, out.lang, seed=seed, system=system)
            told = out.say("memory.entry", name=drawn.name, text=drawn.text) if drawn.name else drawn.text
            out.json(drawn.model_dump()) if as_json else print(told)
            return
        asked = typed(" ".join(question or ()))
        out.lang = lang or question_lang(asked, out.lang)
        verdict = ask(asked, out.lang, odds=typed(odds) if odds else None, seed=seed, system=system)
        twist = [out.say("oracle.twist", text=verdict.twist)] if verdict.twist else []
        out.json(verdict.model_dump()) if as_json else print(verdict.text, verdict.account, *twist, sep="\n")
