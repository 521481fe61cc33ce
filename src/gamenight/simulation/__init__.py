"""Bots against bots, with the noise cut and measured."""
