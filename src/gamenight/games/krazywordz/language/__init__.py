"""What the referee and the bots both know of a language: real words, inflections and sounds.

The code is the same for all. What is particular to one is in its folder under data/.
"""
