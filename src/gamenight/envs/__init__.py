"""Reinforcement-learning environments. They need the `rl` extra."""
