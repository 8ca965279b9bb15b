"""Plots of the page."""

import io
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from . import store


def new_figure() -> Figure:
    return Figure(figsize=(10, 3.2), layout="constrained")


def save(figure: Figure, path: Path) -> None:
    """The same figure gives the same bytes."""
    svg = io.StringIO()
    with rc_context({"svg.hashsalt": "study", "svg.fonttype": "none"}):
        figure.savefig(svg, format="svg", metadata={"Date": None})
    store.write(path, svg.getvalue())
