"""The long form of the fault test: python -m tests.faults --kills 200 --seed 1 [--postgresql]"""

import argparse
import contextlib
import sys
import tempfile
import time

from tests.faults import figures
from tests.faults.storm import storm
from tests.support.postgres import throwaway_postgres


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description="Kill servers under load.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true", help="two servers on a throwaway PostgreSQL")
    flags = parser.parse_args()
    if flags.kills < 1:
        parser.error("--kills must be 1 or more")
    began = time.monotonic()
    with contextlib.ExitStack() as stack:
        if flags.postgresql:
            database, servers = stack.enter_context(throwaway_postgres()).new_database(), 2
        else:
            database, servers = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/db", 1
        outcome = storm(database, servers, flags.kills, flags.seed)
    faults = outcome.faults()
    totals = {"seconds": round(time.monotonic() - began), "lines logged": len(outcome.printed)}
    for name, count in (figures.counts(outcome) | totals | {"faults": len(faults)}).items():
        print(f"{count:>9,} {name}")
    for name, seconds in figures.delays(outcome).items():
        print(f"{name}: {figures.spread(seconds)}")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
