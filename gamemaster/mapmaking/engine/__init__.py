"""The work on pixels and shapes. Its libraries are large, so the server reaches it only by `child.run`."""
