"""Runs `royal-rendezvous serve`, and pairs each request with its own reply."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Message = dict[str, Any]


def find_command() -> list[str]:
    folder = Path(__file__).resolve().parent
    main = (folder / "../../../dist/cli/main.js").resolve()
    if given := os.environ.get("ROYAL_RENDEZVOUS"):
        # `shlex` would eat the backslashes of a Windows path, and slashes work as well.
        program, *arguments = shlex.split(given.replace(os.sep, "/"))
    elif folder.match("docs/examples/python") and main.is_file():
        # Inside the package, npx would take the package for the project, and try to build it.
        program, *arguments = "node", str(main)
    else:
        program, *arguments = "npx", "--no", "royal-rendezvous"
    # On Windows, `Popen` does not find `npx.cmd` by itself.
    return [shutil.which(program) or program, *arguments]


COMMAND = find_command()


class Process:
    """One running server."""

    def __init__(self, command: list[str]) -> None:
        self.owner = os.getpid()
        self.is_in_step = True
        # A file, unlike a pipe, never fills up and stalls the server. `end` closes it.
        self.errors = tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace")  # noqa: SIM115
        try:
            self.child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.errors,
                encoding="utf-8",
                # A terminal sends Ctrl-C to a whole process group, so the server gets its own, on Unix and on Windows.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            self.errors.close()
            raise RuntimeError(f"Cannot start {shlex.join(command)}: {error}") from error

    def is_usable(self) -> bool:
        # A forked worker has a copy of this object, but the server and its replies are the parent's.
        return self.is_in_step and self.owner == os.getpid()

    def exchange(self, requests: list[Message]) -> Any:
        assert self.child.stdout
        line = json.dumps(requests, separators=(",", ":"))
        # Whatever cuts this short may leave half a request or an unread reply in a pipe, and so leaves this false.
        self.is_in_step = False
        try:
            print(line, file=self.child.stdin, flush=True)
            replies = json.loads(self.child.stdout.readline())
        except (OSError, json.JSONDecodeError):
            message = self.end() or "It gave no message."
            raise RuntimeError(f"The server ended with code {self.child.returncode}. {message}") from None
        self.is_in_step = True
        return replies

    def end(self) -> str:
        """Gives what the server wrote to standard error."""
        if self.errors.closed or self.owner != os.getpid():
            return ""
        assert self.child.stdin and self.child.stdout
        self.is_in_step = False
        # A server that npx started outlives the kill, and ends when its pipes close.
        self.child.kill()
        self.child.stdout.close()
        with contextlib.suppress(OSError):
            self.child.stdin.close()
        self.child.wait()
        with self.errors:
            self.errors.seek(0)
            return self.errors.read().strip()


class Server:
    """A list of requests gets a list of replies.

    A process is never asked again after an unfinished exchange. A new one takes its place, with no games open.
    """

    def __init__(self, rules: str = "standard", reserves: int = 16) -> None:
        self.command = [*COMMAND, "serve", "--rules", rules, "--reserves", str(reserves)]
        self.is_closed = False
        self.process = Process(self.command)
        # A server that cannot start says so now, and not at the first step.
        self.ask([])

    def ask(self, requests: list[Message]) -> list[Message]:
        if self.is_closed:
            raise RuntimeError("The server is closed.")
        if not self.process.is_usable():
            self.process.end()
            self.process = Process(self.command)
        replies = self.process.exchange(requests)
        for reply in replies if isinstance(replies, list) else [replies]:
            if "error" in reply:
                raise ValueError(reply["error"]["message"])
        return list(replies)

    def close(self) -> None:
        self.is_closed = True
        self.process.end()
