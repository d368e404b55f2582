"""From a folder in which someone ran tofu to a scenario in a case set."""
