import os

import pytest

from gm_assistant.api import learn
from gm_assistant.errors import GmError
from gm_assistant.rulebooks import files, importing
from tests.rulebooks.pdfs import PICTURE, pdf
from tests.rulebooks.samples import HARBOUR


def ask(library, question, *books):
    return library.ask(question, books=books, lang="en")


def test_a_vault_keeps_files_of_one_name_apart_and_skips_its_settings(library, write):
    write("vault/eels/README.md", "An eel bites for 1d4.")
    write("vault/crabs/README.md", "A crab pinches for 1d6.")
    write("vault/.trash/old.md", "A crab pinches for 9d9.")
    vault = write("vault/picture.png", b"\x89PNG").parent
    assert library.learn([vault], "vault").book.files == ["crabs/README.md", "eels/README.md"]
    source = ask(library, "How hard does a crab pinch?", "vault").sources[0]
    assert (source.section, source.file, source.text) == (
        "crabs",
        "crabs/README.md",
        "A crab pinches for 1d6.",
    )


def test_importing_again_updates_in_place(library, harbour):
    first = library.learn([harbour], "Port")
    assert not library.learn([harbour], "Port").changed
    harbour.write_text(HARBOUR.replace("4d6", "7d6"))
    again = library.learn([harbour], "port")
    assert again.changed
    assert [book.passages for book in library.books()] == [first.book.passages]
    assert "7d6" in ask(library, "How much damage does a cannon deal?", "PORT").answer


def test_bad_files_are_named_and_the_others_still_import(library, listener, write, harbour):
    bad = [
        write("scan.pdf", pdf([PICTURE])),
        write("empty.md", ""),
        write("sheet.ods", "x"),
        harbour.with_name("gone.md"),
    ]
    done = library.learn([*bad, harbour], "port")
    assert done.book.files == ["harbour.md"]
    for notice, name, cause in zip(
        listener.notices, bad, ["scan", "empty", "not supported", "not exist"], strict=True
    ):
        assert notice.startswith(name.name)
        assert cause in notice


def test_a_file_that_went_bad_keeps_its_earlier_passages(library, harbour, marais):
    library.learn([harbour.parent], "all")
    harbour.write_bytes(b"")
    library.learn([harbour.parent], "all")
    assert "4d6" in ask(library, "How much damage does a cannon deal?", "all").answer


def test_files_that_leave_a_book_are_named(library, listener, harbour, marais):
    library.learn([harbour, marais], "all")
    library.learn([marais], "all")
    assert "no longer holds: harbour.md" in listener.notices[0]


def test_when_nothing_can_be_read_the_book_is_untouched(library, write, harbour):
    before = library.learn([harbour], "port").book
    with pytest.raises(GmError, match="No file could be read"):
        library.learn([write("blank.txt", " \n")], "port")
    assert library.books() == [before]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_not_waited_for(library, listener, harbour):
    os.mkfifo(harbour.with_name("pipe.md"))
    library.learn([harbour.parent], "port")
    assert "not an ordinary file" in listener.notices[0]


def test_limits_are_stated(library, listener, write, harbour, monkeypatch):
    with write("huge.txt", "").open("wb") as huge:
        huge.truncate(files.MOST_TEXT_MEGABYTES * 1_000_000 + 1)
    library.learn([harbour.parent], "port")
    assert "limit of 20 MB" in listener.notices[0]
    monkeypatch.setattr(importing, "MOST_MILLION_CHARACTERS", 0.0001)
    with pytest.raises(GmError, match="million characters"):
        library.learn([harbour], "other")
    monkeypatch.setattr(files, "MOST_FILES", 2)
    with pytest.raises(GmError, match="More than 2 files"):
        library.learn([harbour.parent], "other")


@pytest.mark.parametrize("name", ["../../out", "Cœur [bold]{x}", "a#1", "龍"])
def test_a_name_is_only_a_name(library, own_home, harbour, name, mock_embedder):
    library.learn([harbour], name)
    source = ask(library, "What are a sailor's wages?", name).sources[0]
    assert library.open(source.ref, "en").book == name
    assert {path.name for path in own_home.parent.iterdir()} == {"files", "home"}


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, "two\nlines"])
def test_a_bad_name_is_refused(library, harbour, name):
    with pytest.raises(GmError, match="1 to 80"):
        library.learn([harbour], name)


def test_a_forgotten_book_is_gone_with_its_index(library, own_home, harbour, marais, mock_embedder):
    library.learn([harbour], "port")
    library.learn([marais], "marais")
    library.forget("Port")
    assert len(list((own_home / "library" / "index").glob("gm-*"))) == 1
    with pytest.raises(GmError, match="Imported books: marais"):
        ask(library, "cannon", "port")


def test_all_that_a_folder_holds_is_read_or_named_each_time(library, listener, write, harbour, monkeypatch):
    others = ["rules.xml", "notes.org", "LICENSE", ".DS_Store", *(f"art/{n}.png" for n in range(30))]
    for name in (*others, ".obsidian/app.json", "blank.md"):
        write(name, "")
    harbour.with_name("link").symlink_to(harbour.with_name("art"))
    first = library.learn([harbour.parent], "port")
    causes = {skipped.file: skipped.cause for skipped in first.skipped}
    assert causes.keys() == {*others, ".obsidian", "link", "blank.md"}
    for name, cause in {
        "rules.xml": "format",
        ".obsidian": "hidden",
        "link": "link",
        "blank.md": "empty",
    }.items():
        assert cause in causes[name]
    assert len(listener.notices) == 2
    assert "36 files" in listener.notices[1]
    assert ".png (30)" in listener.notices[1]

    write("art/new.png", "")
    monkeypatch.setattr(importing, "split", lambda *_: pytest.fail("an unchanged file was read again"))
    again = library.learn([harbour.parent], "port")
    assert not again.changed
    assert {skipped.file for skipped in again.skipped} == {*causes, "art/new.png"}


def test_a_hidden_file_is_read_when_it_is_named(library, write, harbour):
    secret = write(".secret.md", "The pilot lies.")
    for paths in ([harbour.parent, secret], [secret, harbour.parent]):
        assert ".secret.md" in library.learn(paths, "port").book.files


def test_what_is_left_out_of_a_file_is_told(library, listener, write):
    done = library.learn([write("oars.md", "An oar costs ~~10~~ 15.")], "port")
    assert listener.notices == ["oars.md: struck or hidden text is left out: 10."]
    assert [(remark.file, remark.cause) for remark in done.remarks] == [
        ("oars.md", "struck or hidden text is left out: 10.")
    ]


@pytest.mark.parametrize(("name", "cause"), [("torn.pdf", "truncated"), ("rules.org", "not supported")])
def test_the_error_of_an_import_that_reads_nothing_gives_the_cause(write, name, cause):
    path = write(name, "x")
    for given in (path, path.parent):
        with pytest.raises(GmError, match=f"{name} is skipped: .*{cause}"):
            learn(given, book="port")
