"""Set up if need be, then run the tests: python scripts/test.py [pytest arguments]"""

import sys

from environment import PYTHON, ROOT, hand_over, prepare

if __name__ == "__main__":
    prepare(dev=True)
    sys.exit(hand_over(PYTHON, "-m", "pytest", *sys.argv[1:], folder=ROOT))
