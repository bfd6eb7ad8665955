"""Every text has its translation, with the same blanks, and the compiled files are up to date."""

import runpy
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest

from backprop_lab.formats.languages import LANGUAGES, use_language
from backprop_lab.locations import resource
from backprop_lab.text import counted, tr

SCRIPTS = Path(__file__).parents[1] / "scripts"


@pytest.fixture(params=sorted(LANGUAGES.keys() - {"en"}))
def language(request):
    use_language(request.param)
    yield request.param
    use_language("en")


def blanks(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


def test_every_text_is_translated(language, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(SCRIPTS), *sys.path])
    texts = runpy.run_path(SCRIPTS / "translate.py")["texts"]()
    forms = {}
    for message in ElementTree.parse(resource("translations", f"{language}.ts")).iter("message"):
        if (translation := message.find("translation")).get("type") is None:
            forms[message.findtext("source")] = [each.text for each in translation] or [
                translation.text
            ]
    assert not texts.keys() - forms.keys(), "run scripts/translate.py, and translate these"
    for text, is_plural in texts.items():
        assert len(forms[text]) == (3 if is_plural else 1), text
        for form, n in zip(forms[text], (1, 3, 5), strict=False):
            needed = [blank for blank in blanks(text) if blank[0] != "n" or not is_plural]
            assert [b for b in blanks(form) if b[0] != "n" or not is_plural] == needed, text
            assert (tr(text, "", n) if is_plural else tr(text)) == (
                form.replace("{n}", str(n)) if is_plural else form
            )


def test_plurals_and_thousands(language):
    words = {
        "uk": ["зразок", "зразки", "зразків", "зразок"],
        "sk": ["vzorka", "vzorky", "vzoriek", "vzoriek"],
    }
    assert [tr("{n} sample(s)", "", n).split()[-1] for n in (1, 2, 5, 21)] == words[language]
    assert counted(2510) == "2\u00a0510"
