"""A program for `webbrowser` to start, which notes the address that it is given."""


class BrowserStandIn:
    def __init__(self, folder):
        self._notes = folder / "opened"
        program = folder / "browser"
        # A browser started with the app's own libraries would fail, so that is noted too.
        program.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> "{self._notes}"\n')
        program.chmod(0o755)
        self.variables = {"BROWSER": str(program), "LD_LIBRARY_PATH": ""}

    def opened(self):
        return self._notes.read_text().splitlines() if self._notes.exists() else []
