"""Text that stays text in a Markdown page."""

import re

from gm_assistant.text.folding import printable


def literal(text: str) -> str:
    """Users' words, with nothing left that Markdown or Obsidian take for markup."""
    escaped = re.sub(r"([\\`*_\[\]<>#|&~$]|(?<=%)%|%(?=%)|(?<==)=|=(?==))", r"\\\1", printable(text))
    return "\\\n".join(re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", line.strip()) for line in escaped.splitlines())
