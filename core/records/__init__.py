"""The frozen records that packages hand to each other, to workers and to disk."""
