"""Tells members when their balance of points changes."""


def handler(event, _context):
    print(event)
