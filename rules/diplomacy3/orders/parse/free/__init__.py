"""Sentences that the grammar does not take: words in any order, with parts that the position makes obvious.

Every word must find its part in an order, or the sentence is refused. What is likely but not certain is
marked as a guess, and a line with a guess is offered to its writer, never played.
"""
