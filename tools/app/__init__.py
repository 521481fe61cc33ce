"""The program that needs no Python: building it, and trying it. docs/download.md describes both."""
