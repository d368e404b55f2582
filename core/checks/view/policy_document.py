"""The JSON of an `aws_iam_policy_document` that cannot be read until after apply."""

from typing import TYPE_CHECKING

from .facts import AFTER_APPLY
from .functions import expect
from .json_text import decode, encode
from .values import Text, Undecided, Unknown, Value, as_text, known

if TYPE_CHECKING:
    from .instance import Instance

POLICY_DOCUMENT = "aws_iam_policy_document"

_LISTS = {"actions": "Action", "not_actions": "NotAction", "resources": "Resource", "not_resources": "NotResource"}
_PRINCIPALS = {"principals": "Principal", "not_principals": "NotPrincipal"}


def rendered(document: "Instance") -> Text | Unknown:
    try:
        found = _merged(document.given("source_policy_documents"), [])
        found = _overridden(found, [_statement(block) for block in _items(document.given("statement"))])
        found = _merged(document.given("override_policy_documents"), found)
        policy = {"Version": document.given("version") or "2012-10-17", "Id": document.given("policy_id")}
        return encode({key: value for key, value in (policy | {"Statement": found}).items() if value})
    except Undecided as undecided:
        return Unknown(str(undecided))
    except ValueError:
        return AFTER_APPLY


def _items(value: Value) -> list[Value]:
    return [] if known(value) is None else list(value) if isinstance(value, list) else [value]


def _merged(documents: Value, statements: list[Value]) -> list[Value]:
    for text in filter(None, _items(documents)):
        statements = _overridden(statements, _items(expect(decode(as_text(text)), dict).get("Statement")))
    return statements


def _overridden(earlier: list[Value], later: list[Value]) -> list[Value]:
    """A later statement takes the place of an earlier one with the same Sid."""
    merged = list(earlier)
    for statement in later:
        sid = known(expect(statement, dict).get("Sid"))
        taken = [index for index, other in enumerate(merged) if sid and other.get("Sid") == sid]
        index = taken[0] if taken else len(merged)
        merged[index : index + 1] = [statement]
    return merged


def _statement(block: Value) -> dict[str, Value]:
    expect(block, dict)
    statement = {"Sid": block.get("sid"), "Effect": block.get("effect") or "Allow"}
    statement |= {key: _one_or_many(block.get(name)) for name, key in _LISTS.items()}
    statement |= {key: _principal(_items(block.get(name))) for name, key in _PRINCIPALS.items()}
    tests: dict[str, dict[str, list[Value]]] = {}
    for condition in _items(block.get("condition")):
        variables = tests.setdefault(expect(expect(condition, dict).get("test"), str), {})
        variables.setdefault(expect(condition.get("variable"), str), []).extend(_items(condition.get("values")))
    statement["Condition"] = {test: {k: _one_or_many(v) for k, v in found.items()} for test, found in tests.items()}
    return {key: value for key, value in statement.items() if value}


def _principal(blocks: list[Value]) -> Value:
    kinds: dict[str, list[Value]] = {}
    for block in blocks:
        kinds.setdefault(expect(expect(block, dict).get("type"), str), []).extend(_items(block.get("identifiers")))
    return "*" if kinds == {"*": ["*"]} else {kind: _one_or_many(names) for kind, names in kinds.items()}


def _one_or_many(value: Value) -> Value:
    """The provider writes a single value without its list, and `&{` as `${`."""
    items = [as_text(item).changed(lambda part: part.replace("&{", "${")) for item in _items(value)]
    return items[0] if len(items) == 1 else items
