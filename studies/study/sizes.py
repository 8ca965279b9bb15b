"""How large the samples are."""

from dataclasses import dataclass

WALK_LENGTHS = (5, 10, 20, 30, 40)
FAULT_WALK_LENGTHS = (5, 10, 20)


@dataclass(frozen=True)
class Sizes:
    # The suite of the repair study: its edge tests, and its walks of each length.
    edge_tests: int
    walks: int
    # The tests of each version step that are tried on the apps.
    broken_sample: int
    usable_sample: int
    # For each app of the fault study.
    faults: int
    fault_suite: int
    fault_walks: int


FULL = Sizes(
    edge_tests=2000,
    walks=100,
    broken_sample=20,
    usable_sample=12,
    faults=50,
    fault_suite=30,
    fault_walks=6,
)
QUICK = Sizes(
    edge_tests=200,
    walks=10,
    broken_sample=6,
    usable_sample=4,
    faults=10,
    fault_suite=6,
    fault_walks=1,
)
