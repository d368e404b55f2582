#!/usr/bin/env python3
import sys

from adapter.factory import create_agent
from core.commands.frame import main

if __name__ == "__main__":
    sys.exit(main("evaluate", __file__, create_agent))
