"""Resolving a phase: `resolve` takes the steps in order."""
