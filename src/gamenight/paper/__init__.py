"""Drawing pages, cards and text into PDFs, for any game."""
