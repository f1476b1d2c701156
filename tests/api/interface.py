"""Today's public interface, as one fact a line.

At a release, `python -m tests.api.interface` adds these facts to `released.txt`. It refuses if one is broken.
"""

import asyncio
import inspect
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import typer
from mcp import Client, StdioServerParameters
from pydantic import BaseModel
from typer.testing import CliRunner

import gm_assistant
from gm_assistant import Answer, Reply, Scene, plugin
from gm_assistant.cli.app import app

RELEASED = Path(__file__).with_name("released.txt")
ROOT = Path(gm_assistant.__file__).parents[1]
SETTINGS = {"GM_EMBEDDER": "none", "GM_RERANKER": "none", "GM_MODEL": "none", "GM_LANG": "en"}
GM = [sys.executable, "-m", "gm_assistant"]
MODELS = (Reply, Scene, Answer)
# "OWNER requires NAME" is the one kind of fact that may lapse, and that a released OWNER may not gain.
REQUIRES = " requires "


def released():
    return set(RELEASED.read_text(encoding="utf-8").splitlines())


def broken(promised, today):
    """What `today` does that a program written for the `promised` facts would trip on."""
    gone = [f"gone: {fact}" for fact in promised - today if REQUIRES not in fact]
    demands = (fact for fact in today - promised if REQUIRES in fact)
    return sorted(gone + [f"new: {fact}" for fact in demands if fact.partition(REQUIRES)[0] in promised])


def current(folder):
    """Expects SETTINGS and an empty GM_HOME in the environment. `folder` is for scratch files."""
    parts = [
        command_facts("command gm", typer.main.get_command(app)),
        printed_facts(folder),
        *(
            schema_facts(f"json {one.__name__}", one.model_json_schema(mode="serialization"))
            for one in MODELS
        ),
        setting_facts(),
        entry_point_facts(),
        route_facts(),
        asyncio.run(mcp_facts()),
        module_facts(gm_assistant),
        module_facts(plugin),
    ]
    return {fact for part in parts for fact in part}


def command_facts(name, command):
    yield name
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for one in command.params:
        is_argument = one in arguments
        spellings = [f"argument {arguments.index(one) + 1}"] if is_argument else one.opts + one.secondary_opts
        for spelling in spellings:
            yield f"{name} {spelling}" + ("" if is_argument or one.is_flag else " VALUE")
            yield from (f"{name} {spelling} may be {choice}" for choice in choices_of(one))
            if one.multiple or one.nargs == -1:
                yield f"{name} {spelling} repeats"
        if one.required:
            yield name + REQUIRES + spellings[0]
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from command_facts(f"{name} {word}", subcommand)


def choices_of(parameter):
    # Typer kept these on Click's `type` until it had descriptors of its own.
    kind = getattr(parameter, "type_descriptor", None) or parameter.type
    return getattr(kind, "choices", None) or ()


def printed_facts(folder):
    """Most commands declare no schema for their JSON, so each is run. `gm adventure` needs a model."""
    book, sheet = folder / "boats.md", folder / "sheet.yaml"
    book.write_text("# Boats\n\nA rowing boat costs 80 crowns.\n", encoding="utf-8")
    duel, facts = ("--system", "duel"), []

    def run(command, *arguments, typed=None):
        done = CliRunner().invoke(app, [*command.split(), *map(str, arguments), "--json"], input=typed)
        assert done.exit_code == 0, f"gm {command}: {done.output or done.exception!r}"
        values = [json.loads(line) for line in done.stdout.splitlines()]
        for value in values:
            # A generated scenario holds only the fields that it happens to need.
            shown = value | {"scenario": {}} if command == "encounter" else value
            facts.extend(value_facts(f"json gm {command}: ", shown))
        return values

    run("new", "g", *duel, "--scenario", "drill", "--seed", 1)
    run("odds", "g")
    run("do", "g", "attack")
    run("show", "g")
    run("undo", "g")
    run("play", "g", typed="attack\n")
    run("games")
    run("systems")
    run("interpret", *duel, typed="I attack the brigand\n")
    run("simulate", *duel, "--scenario", "drill", "-n", 2)
    run("oracle", "Is it raining?", "--seed", 1)
    run("roll", "2d6+3")
    run("encounter", *duel, "--difficulty", "easy", "--seed", 1)
    run("doctor")
    run("learn", book, "--book", "boats")
    run("books")
    (answer,) = run("ask", "What does a rowing boat cost?", "--book", "boats")
    run("open", answer["sources"][0]["ref"])
    run("forget", "boats")
    run("house set", "head_factor", 3, *duel)
    run("house add", "Rain gives -10.", *duel)
    run("house", *duel)
    run("house list", *duel)
    run("house unset", "head_factor", *duel)
    run("house remove", "H1", *duel)
    run("rule", "I throw sand in his eyes", *duel, "--keep")
    run("precedents", *duel)
    run("precedents list", *duel)
    run("precedents edit", "P1", "hard", *duel)
    run("precedents export", *duel)
    run("precedents delete", "P1", *duel)
    run("character new", *duel, typed="Ann\n1\n1\n1\n1\n")
    run("character list", *duel)
    run("character show", "Ann")
    run("character advance", "Ann")
    (document,) = run("character export", "Ann")
    run("character delete", "Ann")
    sheet.write_text(json.dumps(document), encoding="utf-8")
    run("character import", sheet)
    return facts


def below(path, field):
    return path + field if path.endswith(" ") else f"{path}.{field}"


def split_model(path, fields):
    """A public model's fields are listed once. Elsewhere it is named, and only further fields are listed."""
    for model in MODELS:
        if path != f"json {model.__name__}" and model.model_fields.keys() <= fields.keys():
            further = {name: value for name, value in fields.items() if name not in model.model_fields}
            return [f"{path.rstrip(': ')} holds {model.__name__}"], further
    return [], fields


def value_facts(path, value):
    if isinstance(value, list):
        for item in value:
            yield from value_facts(f"{path}[]", item)
    elif isinstance(value, dict):
        held, fields = split_model(path, value)
        yield from held
        for name, item in fields.items():
            yield below(path, name)
            yield from value_facts(below(path, name), item)


def schema_facts(path, schema, document=None, is_input=False, within=()):
    """Field paths and types. References are followed, so that no class name is recorded."""
    document = document or schema

    def descend(path, schema, *reference):
        return schema_facts(path, schema, document, is_input, (*within, *reference))

    if (reference := schema.get("$ref")) and reference not in within:
        target = document
        for key in reference.split("/")[1:]:
            target = target[key]
        yield from descend(path, target, reference)
    for alternative in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        yield from descend(path, alternative)
    # No reader minds if a value stops being null.
    if (kind := schema.get("type")) and (is_input or kind != "null"):
        yield f"{path} is {kind}"
    for value in schema.get("enum", [schema["const"]] if "const" in schema else ()):
        yield f"{path} may be {value}"
    for key, mark in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(key), dict):
            yield from descend(path + mark, schema[key])
    for at, item in enumerate(schema.get("prefixItems", ())):
        yield from descend(f"{path}[{at}]", item)
    held, fields = split_model(path, schema.get("properties", {}))
    yield from held
    for name, field in fields.items():
        yield from list(descend(below(path, name), field)) or [below(path, name)]
    if is_input and kind == "object":
        yield path
        yield from (path + REQUIRES + name for name in schema.get("required", ()))


def setting_facts():
    for file in (ROOT / "gm_assistant").rglob("*.py"):
        yield from (f"setting {name}" for name in re.findall(r'"(GM_[A-Z_]+)"', file.read_text("utf-8")))


def entry_point_facts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for group, names in {"console_scripts": project["scripts"], **project["entry-points"]}.items():
        yield from (f"entry point {group} {name}" for name in names)


def route_facts():
    serve = [*GM, "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(serve, cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            ready = json.loads(server.stdout.readline())
            document = httpx.get(
                httpx.URL(ready["url"]).join("/openapi.json"), trust_env=False, timeout=60
            ).json()
        finally:
            server.terminate()
    yield from value_facts("json gm serve: ", ready)
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield from operation_facts(f"route {method.upper()} {path}", operation, document)


def operation_facts(route, operation, document):
    yield route
    for parameter in operation.get("parameters", ()):
        name = f"{parameter['in']} {parameter['name']}"
        yield from schema_facts(f"{route} {name}", parameter["schema"], document, is_input=True)
        if parameter.get("required"):
            yield route + REQUIRES + name
    body = operation.get("requestBody", {})
    if body.get("required"):
        yield route + REQUIRES + "body"
    for content in body.get("content", {}).values():
        yield from schema_facts(f"{route} body", content["schema"], document, is_input=True)
    for status, response in operation["responses"].items():
        # Every route has the same errors.
        path = "route * 4XX" if status == "4XX" else f"{route} {status}"
        yield path
        for content in response.get("content", {}).values():
            yield from schema_facts(path, content["schema"], document)


async def mcp_facts():
    server = StdioServerParameters(command=GM[0], args=[*GM[1:], "mcp"], env=dict(os.environ), cwd=ROOT)
    game = {"game": "hosted"}
    calls = [
        ("start", {}),
        ("start", game | {"system": "duel", "scenario": "drill", "seed": 1}),
        ("look", game),
        ("odds", game),
        ("act", game | {"actions": [{"action": "attack"}]}),
        ("undo", game),
        ("oracle", game | {"question": "Is it raining?"}),
        ("ask_rules", game | {"question": "How does a parry work?"}),
        ("propose_ruling", game | {"stunt": "I throw sand in his eyes"}),
    ]
    facts = []
    async with Client(server) as client:
        for tool in (await client.list_tools()).tools:
            facts += schema_facts(f"mcp tool {tool.name}", tool.input_schema, is_input=True)
        for prompt in (await client.list_prompts()).prompts:
            name = f"mcp prompt {prompt.name}"
            facts += [name, *(f"{name}.{one.name}" for one in prompt.arguments)]
            facts += [name + REQUIRES + one.name for one in prompt.arguments if one.required]
        for tool, arguments in calls:
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            facts += [f"mcp tool {tool} returns {field}" for field in result.structured_content]
    return facts


def module_facts(module):
    for name in module.__all__:
        path, value = f"python {module.__name__}.{name}", getattr(module, name)
        yield path
        if inspect.isclass(value):
            yield from class_facts(path, value)
        elif inspect.isfunction(value):
            yield from signature_facts(path, value)
        elif isinstance(value, str):
            yield f"{path} = {value}"


def class_facts(path, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("gm_assistant")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    for name in names - {"model_config", "model_post_init"}:
        if not name.startswith("_"):
            yield f"{path}.{name}"
            member = inspect.getattr_static(cls, name, None)
            if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
                yield from signature_facts(f"{path}.{name}", getattr(cls, name))
    yield from (f"{path}{REQUIRES}a method {name}" for name in getattr(cls, "__abstractmethods__", ()))
    if issubclass(cls, BaseModel):
        # Programs build a plug-in's models, but only read the others.
        fields = {} if cls in MODELS else cls.model_fields
        yield from (path + REQUIRES + name for name, field in fields.items() if field.is_required())
    elif "__init__" in names and inspect.isfunction(cls.__init__):
        yield from signature_facts(path, cls.__init__)


def signature_facts(path, function):
    parameters = (one for one in inspect.signature(function).parameters.values() if one.name != "self")
    for at, one in enumerate(parameters, 1):
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            yield f"{path}({'*' if one.kind is one.VAR_POSITIONAL else '**'})"
            continue
        if one.kind is not one.POSITIONAL_ONLY:
            yield f"{path}({one.name}=)"
        if one.kind is not one.KEYWORD_ONLY:
            yield f"{path}({one.name}) comes at {at}"
        if one.default is one.empty:
            yield path + REQUIRES + one.name


def main():
    promised = released()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(SETTINGS, GM_HOME=str(Path(folder, "home")))
        today = current(Path(folder))
    if faults := broken(promised, today):
        sys.exit("\n".join(faults))
    # Nothing is gone, so this drops only requirements that have lapsed, and which may not come back.
    RELEASED.write_text("".join(f"{fact}\n" for fact in sorted(today)), encoding="utf-8", newline="\n")
    print(f"{len(today - promised)} facts added.")


if __name__ == "__main__":
    main()
