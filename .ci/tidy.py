#!/usr/bin/env python3
"""Runs clang-tidy on a unity build, and checks that each of its files also compiles by itself.

  tidy.py BUILD CLANG CLANG_TIDY JOBS [FILE...]

A folder's files are checked as one, which takes a fifth of the time. Named files are checked singly.
"""

import json
import re
import shlex
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Unit:
    flags: list[str]
    files: list[Path]


def units_of(build: Path) -> list[Unit]:
    """Our own files, as they are compiled together."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        included = re.findall(r'#include "(.*)"', source.read_text()) if source.parent.name == "Unity" else [source]
        if files := [Path(each).resolve() for each in included if not Path(each).is_relative_to(build)]:
            words = shlex.split(entry["command"])
            units.append(Unit(words[1:words.index("-o")] + ["-Wreserved-identifier"], files))
    return units


@cache
def headers_of(file: Path) -> frozenset[Path]:
    """Our headers that it includes, at any depth."""
    direct = [ROOT / name for name in re.findall(r'^#include "(.*\.h)"', file.read_text(), re.MULTILINE)]
    return frozenset(each for header in direct if header.exists() for each in {header, *headers_of(header)})


def run(*command: str | Path) -> str:
    """Returns what it printed, if it fails."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return (done.stdout or f"{command[0]} failed\n") if done.returncode else ""


@dataclass
class Checker:
    build: Path
    clang: str
    clang_tidy: str

    def tidy(self, unit: Unit, file: Path) -> str:
        return run(self.clang_tidy, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", file, "--", *unit.flags)

    def tidy_together(self, unit: Unit) -> str:
        # Some checks pass over included files, so the texts are joined.
        joined = self.build / "-".join(unit.files[0].relative_to(ROOT).parts)
        joined.write_bytes(b"".join(file.read_bytes() for file in unit.files))
        complaint = self.tidy(unit, joined)
        # Only then do the messages name the real files and lines.
        return complaint and ("".join(self.tidy(unit, file) for file in unit.files) or complaint)

    def compile_each_alone(self, unit: Unit) -> str:
        """A header that several of them include is precompiled for those, which leaves the check as strict."""
        sharers = Counter(header for file in unit.files for header in headers_of(file))
        by_header: dict[Path | None, list[Path]] = defaultdict(list)
        # The first has nothing before it in the unity file.
        for file in unit.files[1:]:
            shared = sorted(header for header in headers_of(file) if sharers[header] >= 3)
            by_header[max(shared, key=lambda header: len(headers_of(header)), default=None)].append(file)
        complaints = ""
        precompiled = self.build / ("-".join(unit.files[0].relative_to(ROOT).parts) + ".pch")
        for header, files in by_header.items():
            flags = unit.flags
            if header and len(files) > 1:
                complaints += self.parse(flags, header, precompiled)
                flags = [str(precompiled) if flag.endswith(".pch") else flag for flag in flags]
            complaints += "".join(self.parse(flags, file, Path("/dev/null")) for file in files)
        precompiled.unlink(missing_ok=True)
        return complaints

    def parse(self, flags: list[str], file: Path, output: Path) -> str:
        # As a header, its templates are not instantiated, which halves the time.
        return run(self.clang, "-x", "c++-header", "-fno-pch-instantiate-templates", *flags, "-w", file, "-o", output)


def main() -> None:
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    checker = Checker(Path(sys.argv[1]).resolve(), sys.argv[2], sys.argv[3])
    named = {Path(name).resolve() for name in sys.argv[5:]}
    units = sorted(units_of(checker.build), key=lambda unit: -len(unit.files))
    with ThreadPoolExecutor(int(sys.argv[4])) as pool:
        checks = [pool.submit(checker.tidy_together, unit) for unit in units if not named]
        for unit in units:
            if named:
                checks += [pool.submit(checker.tidy, unit, file) for file in unit.files if file in named]
            elif len(unit.files) > 1:
                checks.append(pool.submit(checker.compile_each_alone, unit))
        for check in checks:
            print(check.result(), end="", flush=True)
    sys.exit(any(check.result() for check in checks))


if __name__ == "__main__":
    main()
