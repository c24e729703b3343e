#!/usr/bin/env python3
"""Keeps translations/queuescope_*.ts in step with the sources.

  catalog.py update [LANG]   merge the sources' strings into every catalog, and create LANG's
  catalog.py check           name what is untranslated, obsolete or has the wrong placeholders
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
SOURCES = ("app", "model", "views")
COUNT = {"%n", "%Ln"}


class Key(NamedTuple):
    context: str
    source: str
    disambiguation: str


def lupdate(*arguments: str | Path) -> None:
    # A bare lupdate comes last, as it may be Qt 5's.
    program = shutil.which("lupdate6") or shutil.which("/usr/lib/qt6/bin/lupdate") or shutil.which("lupdate")
    if not program:
        sys.exit("catalog.py: lupdate is missing; install qt6-l10n-tools")
    # Its output is held back: without include paths it warns of every class that it cannot resolve.
    done = subprocess.run([program, "-locations", "none", "-no-obsolete", *arguments], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"catalog.py: lupdate failed\n{done.stderr}")


def sentences(value: object) -> Iterator[str]:
    """Every sentence for operators in a parsed profile, at any depth."""
    if isinstance(value, dict):
        yield from (value[key] for key in ("says", "means", "if_alive") if key in value)
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from sentences(each)


def extract(scratch: Path) -> Path:
    """Writes the strings of the sources and built-in profiles to an untranslated catalog."""
    profiles, template = scratch / "profiles.cpp", scratch / "template.ts"
    with profiles.open("w", encoding="utf-8") as out:
        for profile in sorted(ROOT.glob("resources/profiles/*.toml")):
            for sentence in sentences(tomllib.loads(profile.read_text(encoding="utf-8"))):
                print(f'QT_TRANSLATE_NOOP("profiles", {json.dumps(sentence, ensure_ascii=False)});', file=out)
    lupdate(*(ROOT / name for name in SOURCES), profiles, "-tr-function-alias", "tr+=phrase", "-ts", template)

    # lupdate files Tr::tr under "Tr", or under whichever namespace it guesses; the program asks for "qs::Tr".
    tree = ET.parse(template)
    for name in tree.iterfind("context/name"):
        if (name.text or "").split("::")[-1] == "Tr":
            name.text = "qs::Tr"
    tree.write(template, encoding="utf-8")
    return template


def messages(catalog: Path) -> dict[Key, ET.Element]:
    try:
        contexts = ET.parse(catalog).findall("context")
    except ET.ParseError as error:
        sys.exit(f"{catalog.name}: {error}")
    return {
        Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in contexts
        for message in context.findall("message")
    }


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:n|[1-9][0-9]?)", text))


def fault(wanted: ET.Element | None, message: ET.Element | None) -> str | None:
    """What is wrong with a catalog's message, given the same one in the sources."""
    translation = None if message is None else message.find("translation")
    if translation is None:
        return "missing"
    if wanted is None or translation.get("type") in ("obsolete", "vanished"):
        return "obsolete"
    if translation.get("type") == "unfinished":
        return "unfinished"
    plurals = translation.findall("numerusform")
    if bool(plurals) != (wanted.get("numerus") == "yes"):
        return "wrong plural forms"
    expected = placeholders(wanted.findtext("source", ""))
    for index, form in enumerate(plurals or [translation]):
        text = form.text or ""
        if not text.strip():
            return "empty"
        spelled_out = plurals and index == 0 and re.search(r"\bein(e[mnrs]?)?\b", text, re.IGNORECASE)
        if placeholders(text) != expected and not (spelled_out and placeholders(text) == expected - COUNT):
            return "placeholders differ"
    return None


def catalogs() -> list[Path]:
    return sorted(FOLDER.glob("queuescope_*.ts"))


def update(template: Path, language: str | None) -> None:
    if language and not (new := FOLDER / f"queuescope_{language}.ts").exists():
        lupdate(template, "-source-language", "en", "-target-language", language, "-ts", new)
    for catalog in catalogs():
        lupdate(template, "-ts", catalog)
        left = sum(1 for message in messages(catalog).values() if fault(message, message))
        print(f"{catalog.name}: {left} left to translate")


def check(template: Path) -> bool:
    wanted = messages(template)
    passed = True
    for catalog in catalogs():
        found = messages(catalog)
        for key in sorted(wanted.keys() | found.keys()):
            if complaint := fault(wanted.get(key), found.get(key)):
                print(f"{catalog.name}: {complaint}: {key.context}: {key.source!r}", file=sys.stderr)
                passed = False
    return passed


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        match sys.argv[1:]:
            case ["update"]:
                update(extract(Path(scratch)), None)
            case ["update", language] if re.fullmatch(r"[a-z]{2,3}(_[A-Za-z]{2,4})*", language):
                update(extract(Path(scratch)), language)
            case ["check"]:
                if not check(extract(Path(scratch))):
                    sys.exit("catalog.py: run `./dev translate`, then finish these in Qt Linguist")
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    main()
