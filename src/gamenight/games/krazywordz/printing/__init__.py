from gamenight.engine.printing import Printing

PRINTING = Printing()
