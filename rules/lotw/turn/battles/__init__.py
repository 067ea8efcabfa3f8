"""The battles: who fights where, how results come to stand, and what players may do about them."""
