#!/usr/bin/env python
from gamemaster.cli import main

if __name__ == "__main__":
    main()
