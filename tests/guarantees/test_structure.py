"""A name leads to one place: one class for each name, no method found by its spelling, no import circle."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import gm_assistant
from gm_assistant.settings import shipped

Modules = dict[str, ast.Module]


@pytest.fixture(scope="module")
def package() -> Modules:
    root = Path(gm_assistant.__file__).parent
    return {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
            path.read_bytes()
        )
        for path in sorted(root.rglob("*.py"))
    }


def parsed(**sources: str) -> Modules:
    return {name: ast.parse(source) for name, source in sources.items()}


def classes_defined_twice(modules: Modules) -> dict[str, list[str]]:
    """Each rule system has its own `Attack` or `Body`, so systems are left out."""
    homes = defaultdict(list)
    for name, tree in modules.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and not name.startswith("gm_assistant.systems."):
                homes[node.name.lstrip("_")].append(name)
    return {name: where for name, where in homes.items() if len(where) > 1}


def dispatches_by_name(modules: Modules) -> list[str]:
    """A `getattr` whose name is built, or whose result is called. Reading a field by its name is allowed."""
    found = []
    for name, tree in modules.items():
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        called = {ast.unparse(call.func) for call in calls if isinstance(call.func, ast.Name | ast.Call)}
        kept_as = {
            node.value: ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            for node in ast.walk(tree)
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr)
            and isinstance(node.value, ast.Call)
        }
        for call in calls:
            if isinstance(call.func, ast.Name) and call.func.id == "getattr":
                built = isinstance(call.args[1], ast.JoinedStr | ast.BinOp)
                if built or {ast.unparse(call), kept_as.get(call)} & called:
                    found.append(f"{name}:{call.lineno}")
    return found


def imported(node: ast.AST, modules: Modules) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert node.module and not node.level, "imports are absolute"
        for alias in node.names:
            yield inner if (inner := f"{node.module}.{alias.name}") in modules else node.module
    elif not isinstance(node, ast.expr):
        for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
        for child in node.orelse if for_types else ast.iter_child_nodes(node):
            yield from imported(child, modules)


def import_circle(modules: Modules) -> list[str]:
    try:
        TopologicalSorter({name: set(imported(tree, modules)) for name, tree in modules.items()}).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_class_name_is_defined_twice(package: Modules) -> None:
    assert classes_defined_twice(package) == {}


def test_nothing_is_dispatched_by_getattr(package: Modules) -> None:
    assert dispatches_by_name(package) == []


def test_imports_form_no_circle(package: Modules) -> None:
    assert import_circle(package) == []


def test_a_private_namesake_is_found() -> None:
    assert classes_defined_twice(parsed(a="class Row: ...", b="class _Row: ...")) == {"Row": ["a", "b"]}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("getattr(table, verb)()", ["a:1"]),
        ("handler = getattr(table, verb); handler()", ["a:1"]),
        ("handlers.append(getattr(table, f'on_{verb}'))", ["a:1"]),
        ("print(getattr(sheet, field))", []),
    ],
)
def test_a_dispatch_is_told_from_the_reading_of_a_field(source: str, found: list[str]) -> None:
    assert dispatches_by_name(parsed(a=source)) == found


@pytest.mark.parametrize(
    ("source", "circle"),
    [
        ("from a import x", {"a", "b"}),
        ("def late():\n    import a", {"a", "b"}),
        ("if TYPE_CHECKING:\n    import a", set()),
    ],
)
def test_a_circle_is_found_even_inside_a_function(source: str, circle: set[str]) -> None:
    assert set(import_circle(parsed(a="import b", b=source))) == circle


def test_hand_written_patterns_stay_few():
    """A new phrasing is learnt from examples, or left to the model."""
    root = Path(gm_assistant.__file__).parent
    files = [*root.rglob("*.py"), *root.rglob("*.js"), *shipped("knowledge").rglob("*.yaml")]
    assert 0 < sum(path.read_bytes().count(b"(?:") for path in files) < 1400
