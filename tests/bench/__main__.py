"""`make bench`: each piece of work beside its baseline, in one run. Name some to run only those."""

import subprocess
import sys

from tests.bench import compute, load, neighbour

BENCHMARKS = {
    "dice": compute.dice,
    "distribution": compute.distribution,
    "catalog": compute.catalog,
    "openings": load.openings,
    "crowd": load.crowd,
    "readers": load.readers,
    "neighbour": neighbour.neighbour,
    "ledger": load.ledger,
    "memory": load.memory,
}

if len(sys.argv) == 2:
    BENCHMARKS[sys.argv[1]]()
else:
    for name in sys.argv[1:] or BENCHMARKS:  # a process each, so that one's memory is not another's
        subprocess.run([sys.executable, "-m", "tests.bench", name], check=True)
