"""Set up if need be, then run Backprop Lab: python scripts/start.py [arguments]"""

import sys

from environment import PROGRAMS, hand_over, prepare

if __name__ == "__main__":
    prepare()
    sys.exit(hand_over(PROGRAMS / "backprop-lab", *sys.argv[1:]))
