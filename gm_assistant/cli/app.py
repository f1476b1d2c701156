"""Every command at once, to run them without starting a process."""

from gm_assistant.cli.commands import application

app = application()
