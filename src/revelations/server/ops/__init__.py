"""What an operator relies on: limits, health, logs and metrics."""
