"""A document's blocks as JSON, each named by its `kind`."""

from typing import Any

import msgspec

from rules.core.document import Block, Document, Fold

Blocks = list[dict[str, Any]]


def blocks(document: Document) -> Blocks:
    return [_block(block) for block in document]


def _block(block: Block) -> dict[str, Any]:
    fields = {"kind": type(block).__name__.lower(), **msgspec.structs.asdict(block)}
    return fields | {"blocks": blocks(block.blocks)} if isinstance(block, Fold) else fields
