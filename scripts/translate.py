"""Bring the translations up to date with the code: python scripts/translate.py [LANGUAGE]

It adds new texts to each resources/translations/*.ts, for Qt Linguist, and compiles the .qm files.
"""

import ast
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from backprop_lab.formats.languages import CONTEXT, LANGUAGES
from environment import ROOT

FOLDER = ROOT / "resources" / "translations"
TOOLS = Path(sys.executable).parent


def texts() -> dict[str, bool]:
    """Every text that the code marks, and whether it has a plural."""
    found: dict[str, bool] = {}
    for path in sorted((ROOT / "app").rglob("*.py")):
        calls = (
            node
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.Call)
        )
        for call in sorted(calls, key=lambda node: node.lineno):
            is_marked = isinstance(call.func, ast.Name) and call.func.id in ("tr", "later")
            if is_marked and isinstance(text := call.args[0], ast.Constant):
                found[str(text.value)] = len(call.args) == 3
    return found


def main() -> None:
    # lupdate does not look inside f-strings and would repeat a text for each class, so it is
    # handed the texts as one plain list.
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "texts.js")
        lines = (
            f"qsTranslate({json.dumps(CONTEXT)}, {json.dumps(text)}{', null, n' * is_plural});"
            for text, is_plural in texts().items()
        )
        listing.write_text("\n".join(lines).replace(", null, n", ', "", n'))
        for code in sys.argv[1:] or LANGUAGES.keys() - {"en"}:
            source, options = (
                FOLDER / f"{code}.ts",
                ["-no-obsolete", "-locations", "none", "-silent"],
            )
            update = [TOOLS / "pyside6-lupdate", listing, *options, "-target-language", code]
            subprocess.run(
                [*update, "-disable-heuristic", "similartext", "-ts", source], check=True
            )
            subprocess.run([TOOLS / "pyside6-lrelease", "-nounfinished", source], check=True)


if __name__ == "__main__":
    main()
