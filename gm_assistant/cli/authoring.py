"""`gm adventure`: a language model writes an adventure from a premise."""

from pathlib import Path
from typing import Annotated

import typer

from gm_assistant import settings
from gm_assistant.cli.options import JsonOption, LangOption, ModelOption, SystemOption, help_text, typed
from gm_assistant.cli.terminal import terminal
from gm_assistant.errors import GmError


def adventure(
    premise: Annotated[list[str], typer.Argument(help=help_text("authoring.help_premise"))],
    system: SystemOption = None,
    to: Annotated[Path | None, typer.Option("--to", help=help_text("authoring.help_to"))] = None,
    lang: LangOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    import yaml

    from gm_assistant.content.characters import career_of
    from gm_assistant.content.documents import FORMAT
    from gm_assistant.content.own_gear import id_for
    from gm_assistant.content.ruleset import load_ruleset
    from gm_assistant.content.scenarios import DEFAULT_SYSTEM
    from gm_assistant.director.adventures import PATIENCE, write_adventure
    from gm_assistant.engine.state import unused_id
    from gm_assistant.models.chat import chat_model
    from gm_assistant.rulebooks.library import question_lang
    from gm_assistant.saves.files import drafted, locked

    with terminal(lang) as out:
        words, ruleset = typed(" ".join(premise)), load_ruleset(system or DEFAULT_SYSTEM)
        career_of(ruleset)
        if (chat := chat_model(model, patience=PATIENCE)) is None:
            raise GmError("authoring.needs_model")
        if to and to.exists():
            raise GmError("authoring.exists", file=to)
        with out.task("authoring.writing"):
            document = write_adventure(chat, words, ruleset, lang or question_lang(words, out.lang))
        folder = settings.home() / "adventures"
        text = yaml.safe_dump({"format": FORMAT} | document, allow_unicode=True, sort_keys=False, width=110)
        path = to or folder
        try:
            with locked(folder):
                taken = {other.stem for other in folder.glob("*.yaml")}
                path = to or folder / f"{unused_id(id_for(document['title'], 'adventure'), taken)}.yaml"
                if path.exists():
                    raise GmError("authoring.exists", file=path)
                path.parent.mkdir(parents=True, exist_ok=True)
                with drafted(path) as draft:
                    draft.write_text(text, encoding="utf-8")
        except OSError as error:
            raise GmError("authoring.unwritable", file=path, cause=error.strerror, log=chat.log) from error
        if as_json:
            out.json({"title": document["title"], "file": str(path)})
        else:
            out.console.print(out.say("authoring.written", title=document["title"], file=path))
