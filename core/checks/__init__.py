"""What decides a verdict: the resource view, expressions, actions and rules."""
