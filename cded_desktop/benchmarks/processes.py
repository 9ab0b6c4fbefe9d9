"""Runs a Python process to its end, and takes its time and memory from outside."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import psutil

_SAMPLE_SECONDS = 0.25
_BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024
"""Of `ru_maxrss`."""


class ProcessFailedError(Exception):
    """A process that was being timed exited with an error."""


@dataclass(frozen=True)
class ProcessRun:
    started_at: float
    ended_at: float
    cpu_seconds: float
    memory: tuple[int, ...]
    """Resident bytes of the process and its children together, sampled at even intervals."""
    peak_bytes: int
    output: str

    @property
    def seconds(self) -> float:
        return self.ended_at - self.started_at

    @property
    def figures(self) -> dict[str, float]:
        """The figures that the process printed, as one JSON object a line."""
        return {name: value for line in self.output.splitlines() for name, value in json.loads(line).items()}


def run_python(arguments: Sequence[str], settings: Mapping[str, str]) -> ProcessRun:
    memory: list[int] = []
    ended = threading.Event()
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started_at = time.time()
        with subprocess.Popen(
            [sys.executable, *arguments], stdout=output, stderr=errors, env={**os.environ, **settings}
        ) as process:
            sampler = threading.Thread(target=_sample, args=(process.pid, memory, ended), daemon=True)
            sampler.start()
            _, status, usage = os.wait4(process.pid, 0)
            ended_at, process.returncode = time.time(), os.waitstatus_to_exitcode(status)
        ended.set()
        sampler.join()
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            last_lines = errors.read().decode(errors="replace").splitlines()[-1:]
            raise ProcessFailedError(
                f"a timed process ended with {process.returncode}. {''.join(last_lines)}"
            )
        # Sampling can miss a short peak, and the system's own figure leaves out children that run alongside.
        peak = max([*memory, usage.ru_maxrss * _BYTES_A_UNIT])
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return ProcessRun(started_at, ended_at, cpu_seconds, tuple(memory), peak, output.read().decode())


def _sample(pid: int, memory: list[int], ended: threading.Event) -> None:
    while not ended.wait(_SAMPLE_SECONDS):
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(pid)
            memory.append(
                sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
            )
