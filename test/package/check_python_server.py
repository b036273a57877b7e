"""Starts, interrupts and ends the Python example's server, and runs the manual's programs."""

import itertools
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from contextlib import closing
from pathlib import Path
from unittest import mock

import gymnasium as gym
import numpy as np
import server
from royal_env import RoyalRendezvousEnv, RoyalRendezvousVectorEnv

EXAMPLE = Path(server.__file__).resolve().parent
PACKAGE = EXAMPLE.parents[2]

STEP_UNTIL_INTERRUPTED = """
from royal_env import RoyalRendezvousEnv
with RoyalRendezvousEnv() as env:
    for is_busy in [False, True, True, True]:
        try:
            print("ready", flush=True)
            while True:
                if is_busy:
                    env.reset(seed=1)
                    env.step(0)
        except KeyboardInterrupt:
            print(env.reset(seed=2)[1]["deal"], flush=True)
"""


def process_of(env):
    return env.episodes.server.process.child


def is_interrupted(call, line):
    """Raises KeyboardInterrupt just before the example runs that many lines, if the call has so many."""
    lines = itertools.count()

    def trace(frame, event, _):
        if Path(frame.f_code.co_filename).parent != EXAMPLE:
            return None
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


class Interrupts(unittest.TestCase):
    def test_at_every_line_of_a_call_the_game_is_right_or_gone(self):
        with RoyalRendezvousEnv() as env:
            start = env.reset(seed=2)
            after_deals = [env.step(0)[0] for _ in range(2)]
            for call in [lambda: env.step(0), env.advise]:
                outcomes = set()
                for line in itertools.count():
                    np.testing.assert_equal(env.reset(seed=2), start)
                    if not is_interrupted(call, line):
                        break
                    try:
                        steps = env.episodes[0].steps
                        np.testing.assert_equal(env.step(0)[0], after_deals[steps])
                        outcomes.add("right")
                    except gym.error.ResetNeeded:
                        outcomes.add("gone")
                self.assertEqual(outcomes, {"right", "gone"})

    def test_in_the_middle_of_a_write_or_a_read(self):
        for pipe, method in [("stdin", "write"), ("stdout", "readline")]:
            with self.subTest(pipe), closing(RoyalRendezvousVectorEnv(3)) as envs:
                start = envs.reset(seed=2)
                real = getattr(process_of(envs), pipe)

                def do_a_part(text=None, real=real):
                    if text:
                        real.write(text[:10])
                        real.flush()
                    else:
                        real.read(10)
                    raise KeyboardInterrupt

                with mock.patch.object(process_of(envs), pipe, mock.Mock(**{method: do_a_part})):
                    self.assertRaises(KeyboardInterrupt, envs.step, np.zeros(3, np.int64))
                self.assertRaises(gym.error.ResetNeeded, envs.step, np.zeros(3, np.int64))
                np.testing.assert_equal(envs.reset(seed=2), start)

    def test_ctrl_c_to_the_whole_process_group(self):
        # A job in the background inherits an ignored SIGINT, which a terminal's job does not.
        program = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler){STEP_UNTIL_INTERRUPTED}"
        command = [sys.executable, "-c", program]
        with subprocess.Popen(command, cwd=EXAMPLE, stdout=subprocess.PIPE, text=True, start_new_session=True) as job:
            deals = []
            for line in job.stdout:
                if line == "ready\n":
                    with self.assertRaises(subprocess.TimeoutExpired):
                        job.wait(0.1)
                    os.killpg(job.pid, signal.SIGINT)
                else:
                    deals.append(line.strip())
        self.assertEqual([job.returncode, deals], [0, ["2"] * 4])


class Processes(unittest.TestCase):
    def test_a_server_that_fails_gives_its_own_message_and_is_replaced(self):
        with self.assertRaisesRegex(RuntimeError, 'code 2.*no rule set "poker"'):
            RoyalRendezvousEnv(rules="poker")
        with RoyalRendezvousEnv() as env:
            process_of(env).kill()
            self.assertRaisesRegex(RuntimeError, "ended with code -9", env.reset)
            self.assertEqual(env.reset(seed=2)[1]["deal"], "2")
        self.assertRaisesRegex(RuntimeError, "closed", env.reset)

    def test_close_ends_a_server_whose_pipe_is_still_held(self):
        env = RoyalRendezvousEnv()
        with subprocess.Popen(["sleep", "600"], pass_fds=[process_of(env).stdin.fileno()]) as holder:
            env.close()
            holder.kill()
        self.assertRaises(ProcessLookupError, os.killpg, process_of(env).pid, 0)

    def test_a_forked_worker_leaves_its_parents_game_alone(self):
        program = """
import os
from royal_env import RoyalRendezvousEnv
with RoyalRendezvousEnv() as env:
    env.reset(seed=1)
    if os.fork():
        os.wait()
    else:
        env.reset(seed=2)
    print(env.step(0)[4]["deal"])
"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", program], cwd=EXAMPLE).split(), [b"2", b"1"])

    def test_a_windows_command_keeps_its_paths_and_finds_its_program(self):
        with (
            mock.patch.dict(os.environ, ROYAL_RENDEZVOUS=r'npx C:\tools\a.js "C:\my tools\b.js"'),
            mock.patch.object(server, "os", mock.Mock(sep="\\", environ=os.environ)),
            mock.patch("shutil.which", {"npx": r"C:\node\npx.cmd"}.get),
        ):
            self.assertEqual(server.find_command(), [r"C:\node\npx.cmd", "C:/tools/a.js", "C:/my tools/b.js"])

    def test_the_manuals_programs_run_beside_a_copy_of_the_example(self):
        manual = (PACKAGE / "docs/python.md").read_text(encoding="utf-8")
        programs = re.findall(r"^```python\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
        self.assertTrue(programs)
        project = PACKAGE.parents[1]
        with tempfile.TemporaryDirectory(dir=project) as copy:
            shutil.copytree(EXAMPLE, copy, dirs_exist_ok=True)
            for program in programs:
                self.assertRegex(
                    subprocess.check_output([sys.executable, "-W", "error", "-c", program], cwd=copy), rb"\d"
                )
