"""Builds the sales report for the period that has just ended."""


def handler(event, _context):
    print(event)
