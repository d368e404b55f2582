"""Edits that leave the rest of a file as it was written."""

from collections.abc import Iterable, Mapping

from .json_values import Value, read_json
from .references import references
from .source import Edit, Source
from .syntax import Attribute, Block, is_json

Item = Attribute | Block


def removals(source: Source, items: Iterable[Item], *, keep_lines: bool = False) -> list[Edit]:
    """Edits that take blocks and attributes out of their file."""
    if is_json(source.file):
        starts = {item.body_start - 1 if isinstance(item, Block) else item.start for item in items}
        root = read_json(source)
        spans = _json_spans(root, starts)
        return [blanked(source.text, *span) for span in ([(root.start + 1, root.end - 1)] if spans is None else spans)]
    if keep_lines:
        return [blanked(source.text, item.start, item.end) for item in items]
    return [_whole_lines(source.text, item) for item in items]


def blanked(text: str, start: int, end: int, replacement: str = "") -> Edit:
    """An edit after which all later text is still on its line."""
    return start, end, replacement + "\n" * text.count("\n", start, end)


def _whole_lines(text: str, item: Item) -> Edit:
    start = text.rfind("\n", 0, item.start) + 1
    end = text.find("\n", item.end) + 1 or len(text)
    rest = text[item.end : end].strip()
    if text[start : item.start].strip() or (rest and not rest.startswith(("#", "//"))):
        return item.start, item.end, ""
    if isinstance(item, Block):
        end += next((len(blank) for blank in ("\n", "\r\n") if text.startswith(blank, end)), 0)
    return start, end, ""


def _json_spans(value: Value, starts: set[int]) -> list[tuple[int, int]] | None:
    """What to cut from a value, commas included. None when all of it goes."""
    entries = [(member.key.start, member.value) for member in value.members or ()]
    entries += [(item.start, item) for item in value.items or ()]
    inside = [None if {start, entry.start} & starts else _json_spans(entry, starts) for start, entry in entries]
    kept = [index for index, spans in enumerate(inside) if spans is not None]
    if not kept:
        return None if entries else []
    cuts = [(entries[kept[-1]][1].end, entries[-1][1].end)] if kept[-1] < len(entries) - 1 else []
    for index, spans in enumerate(inside[: kept[-1] + 1]):
        cuts += [(entries[index][0], entries[index + 1][0])] if spans is None else spans
    return cuts


def addition(block: Block, lines: Iterable[str]) -> list[Edit]:
    """Edits that add arguments or nested blocks at the end of a native block."""
    added = "".join(f"\n  {line}\n" for line in lines)
    body = block.source.text[block.body_start : block.end - 1]
    if "\n" in body or not added:
        return [(block.end - 1, block.end - 1, added)]
    return [(block.body_start, block.end - 1, f"\n  {body.strip()}\n{added}" if body.strip() else added)]


def all_attributes(block: Block) -> list[Attribute]:
    return [attribute for inner in block.walk() for attribute in inner.attributes.values()]


def renames(file: Block, names: Mapping[str, str]) -> list[Edit]:
    """Edits that give resources and data sources of a native file new block names, by their address."""
    edits = [
        (block.start, block.body_start, f'{block.type} "{block.labels[0]}" "{names[block.address]}" {{')
        for block in file.blocks
        if block.address in names
    ]
    for attribute in all_attributes(file):
        for reference in references(attribute.expression):
            length = 3 if reference.root.name == "data" else 2
            if name := names.get(".".join(map(str, reference.path[:length]))):
                edits.append((reference.end_of(length - 1), reference.end_of(length), f".{name}"))
    return edits
