"""One folder a page. Pages never import each other: they watch the document."""

from ...text import later

PAGES = {
    "train": later("Train"),
    "samples": later("Samples"),
    "steps": later("Step by step"),
    "results": later("Results"),
    "experiments": later("Experiments"),
}
