"""One running `royal-rendezvous serve`."""

import contextlib
import json
import os
import shlex
import signal
import subprocess
import tempfile
from typing import Any

COMMAND = shlex.split(os.environ.get("ROYAL_RENDEZVOUS", "npx --no royal-rendezvous"))
CLOSE_SECONDS = 2

Message = dict[str, Any]


class Server:
    """A list of requests gets a list of replies."""

    def __init__(self, rules: str = "standard", reserves: int = 16) -> None:
        self.owner = os.getpid()
        self.is_closed = False
        try:
            # A file, unlike a pipe, never fills up and stalls the server. `close` closes it.
            self.errors = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
            # npx starts further processes. In a session of their own, they can all be ended together.
            self.process = subprocess.Popen(
                [*COMMAND, "serve", "--rules", rules, "--reserves", str(reserves)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.errors,
                encoding="utf-8",
                start_new_session=True,
            )
        except OSError as error:
            self.errors.close()
            raise RuntimeError(f"Cannot start {shlex.join(COMMAND)}: {error}") from error
        # A server that cannot start says so now, and not at the first step.
        self.ask([])

    def ask(self, requests: list[Message]) -> list[Message]:
        if self.is_closed:
            raise RuntimeError("The server is closed.")
        assert self.process.stdout
        try:
            print(json.dumps(requests), file=self.process.stdin, flush=True)
            replies = json.loads(self.process.stdout.readline())
        except (OSError, json.JSONDecodeError):
            self.end_process()
            self.errors.seek(0)
            message = self.errors.read().strip() or "It gave no message."
            self.close()
            raise RuntimeError(f"The server ended with code {self.process.returncode}. {message}") from None
        for reply in replies if isinstance(replies, list) else [replies]:
            if "error" in reply:
                raise ValueError(reply["error"]["message"])
        return list(replies)

    def close(self) -> None:
        # A forked worker has a copy of this object, but the server is its parent's.
        if self.is_closed or os.getpid() != self.owner:
            return
        self.is_closed = True
        self.end_process()
        assert self.process.stdout
        self.process.stdout.close()
        self.errors.close()

    def end_process(self) -> None:
        """The server ends with its input. That may never come, as when a forked worker still holds the pipe."""
        assert self.process.stdin
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(CLOSE_SECONDS)
        if hasattr(os, "killpg"):
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        else:
            self.process.kill()
        self.process.wait()
