"""Runs the job that the JOB variable names for each queued message."""


def handler(event, _context):
    print(event)
