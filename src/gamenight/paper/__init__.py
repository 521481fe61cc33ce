"""Drawing pages, cards and text into PDFs, for any game.

Lengths, type sizes included, are millimetres, and y runs down. These modules load ReportLab, so a game
imports them only when something is to be printed.
"""
