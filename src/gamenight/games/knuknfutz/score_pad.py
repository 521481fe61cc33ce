from gamenight.engine.score_pad import ScorePad

SCORE_PAD = ScorePad()
