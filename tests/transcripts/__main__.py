"""`python -m tests.transcripts [FILE...]` rewrites the transcripts with today's replies."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.transcripts.replay import SETTINGS, TRANSCRIPTS, replayed

os.environ.update(SETTINGS)
for path in map(Path, sys.argv[1:] or TRANSCRIPTS):
    before = path.read_text(encoding="utf-8")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        after = replayed(before, home)
    path.write_text(after, encoding="utf-8", newline="\n")
    print(path.name, "is unchanged" if after == before else "has changed")
