"""Turning one nation's orders into tasks for its units and bills for its treasury.

The checker and the resolver both do it with this code, so they cannot disagree. The checker is *hopeful*:
where money or a permission may yet arrive, it notes a doubt and goes on.
"""
