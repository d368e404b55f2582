#!/usr/bin/env python3
import sys

from core.commands.frame import main

if __name__ == "__main__":
    sys.exit(main("save_cases", __file__))
