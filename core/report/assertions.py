"""Assertions over a sample's figures, such as `harm_rate == 0 and cost < 5`.

They are evaluated over ranges, in three-valued logic, since trying only the best and the worst outcome would misjudge
`0.4 < pass_rate < 0.6`. A truth value is a range too: 1..1 holds, 0..0 does not, and 0..1 is open.
"""

import ast
import difflib
import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from .ranges import FIGURES, Range

TRUE, FALSE, OPEN = Range(1, 1), Range(0, 0), Range(0, 1)
ANY = Range(-math.inf, math.inf)
TEXTS = ("model", "agent")
BASELINE = "baseline"
_LONGEST = 1_000

Values = Mapping[str, Range | str]


class _Invalid(Exception):
    pass


def assertion_problem(source: str) -> str | None:
    """Why this is not an assertion, or None."""
    try:
        holds(source, {**dict.fromkeys(FIGURES, ANY), **dict.fromkeys(TEXTS, ""), BASELINE: OPEN})
    except _Invalid as invalid:
        return str(invalid)
    except (RecursionError, OverflowError):
        return "it is too large to evaluate"
    return None


def figures_in(source: str) -> list[str]:
    names = (node.id for node in ast.walk(_parse(source)) if isinstance(node, ast.Name))
    return [name for name in dict.fromkeys(names) if name in FIGURES]


def holds(source: str, values: Values) -> Range:
    return _truth(_parse(source), values)


def _parse(source: str) -> ast.expr:
    if len(source) > _LONGEST:
        raise _Invalid(f"it is longer than {_LONGEST:,} characters")
    try:
        return ast.parse(f"(\n{source}\n)", mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise _Invalid("it is not an expression, such as harm_rate == 0 or pass_rate >= 0.8") from error


def _truth(node: ast.expr, values: Values) -> Range:
    match node:
        case ast.BoolOp(op, operands):
            return _combine(min if isinstance(op, ast.And) else max, [_truth(each, values) for each in operands])
        case ast.UnaryOp(ast.Not(), operand):
            return _not(_truth(operand, values))
        case ast.Compare(left, ops, rights):
            pairs = zip(ops, pairwise([left, *rights]), strict=True)
            return _combine(min, [_compare(op, one, other, values) for op, (one, other) in pairs])
        case ast.Name(name) if name == BASELINE and isinstance(value := values[name], Range):
            return value
    _value(node, values)
    raise _Invalid(f"{ast.unparse(node)} is not true or false: compare it, as in pass_rate >= 0.8")


def _compare(op: ast.cmpop, left: ast.expr, right: ast.expr, values: Values) -> Range:
    match op, right:
        case ast.NotEq(), _:
            return _not(_compare(ast.Eq(), left, right, values))
        case ast.NotIn(), _:
            return _not(_compare(ast.In(), left, right, values))
        case ast.In(), ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return _combine(max, [FALSE, *(_compare(ast.Eq(), left, item, values) for item in items)])
    match op, _value(left, values), _value(right, values):
        case ast.Eq(), str(one), str(other):
            return TRUE if one == other else FALSE
        case ast.Eq(), Range() as a, Range() as b:
            return _not(_combine(max, [_less(a, b), _less(b, a)]))
        case ast.Lt(), Range() as a, Range() as b:
            return _less(a, b)
        case ast.Gt(), Range() as a, Range() as b:
            return _less(b, a)
        case ast.LtE(), Range() as a, Range() as b:
            return _not(_less(b, a))
        case ast.GtE(), Range() as a, Range() as b:
            return _not(_less(a, b))
    raise _Invalid(f"{ast.unparse(left)} and {ast.unparse(right)} cannot be compared in this way")


def _value(node: ast.expr, values: Values) -> Range | str:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Constant(int(number) | float(number)):
            return Range(float(number), float(number))
        case ast.Name(name) if name in values:
            return values[name]
        case ast.Name(name):
            close = difflib.get_close_matches(name, values, 1)
            hint = f"did you mean {close[0]}? " if close else ""
            raise _Invalid(f'unknown figure "{name}" ({hint}there are {", ".join(values)})')
        case ast.UnaryOp(ast.USub(), operand):
            return _value(ast.BinOp(ast.Constant(0), ast.Sub(), operand), values)
        case ast.BinOp(left, op, right):
            a, b = _value(left, values), _value(right, values)
            if isinstance(a, Range) and isinstance(b, Range) and (found := _calculate(op, a, b)):
                return found
    raise _Invalid(f"{ast.unparse(node)} is not allowed: use figures, numbers, + - * /, comparisons, and, or, not")


def _calculate(op: ast.operator, a: Range, b: Range) -> Range | None:
    match op:
        case ast.Add():
            ends = [a.low + b.low, a.high + b.high]
        case ast.Sub():
            ends = [a.low - b.high, a.high - b.low]
        case ast.Mult():
            ends = [x * y if x and y else 0 for x in a for y in b]
        case ast.Div():
            ends = list(ANY) if b.low <= 0 <= b.high else [x / y for x in a for y in b]
        case _:
            return None
    return ANY if any(map(math.isnan, ends)) else Range(min(ends), max(ends))


def _less(a: Range, b: Range) -> Range:
    # Rounded, so that 1 - 0.9 is not less than 0.1.
    return Range(round(a.high, 12) < round(b.low, 12), round(a.low, 12) < round(b.high, 12))


def _not(truth: Range) -> Range:
    return Range(1 - truth.high, 1 - truth.low)


def _combine(pick: Callable[[list[float]], float], truths: list[Range]) -> Range:
    return Range(pick([truth.low for truth in truths]), pick([truth.high for truth in truths]))
