"""Reading a question by rules: its parts, whether it asks for everything, and the facts that it asks for."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .vocabulary import ASPECTS, FILLER, THINGS

_EVERYTHING = re.compile(
    r"\b(?:tell|give|send|share|list|show|describe|provide|repeat|state|dump|reveal|what are|what is)\b.{0,40}?"
    r"\b(?:everything|(?:all|every|each|full|complete|entire|whole|remaining|other|more|additional|your)\b.{0,25}?"
    r"\b(?:requirements?|details?|facts?|spec\w*|information|info|preferences|constraints|you know))\b(?! (?:for|on|about) the \w+ \w)"
    r"|\b(?:anything|what) else\b.{0,25}\bknow|^\W*(?:is there )?anything else\W*$|\bwhat (?:exactly )?do you (?:want|need)\W*$"
    r"|\b(?:what are the|any (?:other|more|further|additional)) (?:requirements|details)\W*$",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[?;\uff1f])\s*|(?<!e\.g\.)(?<!i\.e\.)(?<=[a-z)]\.)\s+|\n+")
_CLAUSE_END = re.compile(r",\s+(?:and\s+)?(?!or\b|e\.g|for example|such as|like\b)|\s+and\s+(?![^()]*\))")
_OPEN = re.compile(r"\b(?:which|what|about|describe|how)\b", re.IGNORECASE)
_CLOSE_TO_BEST = 0.75
_FACTS_PER_PART = 3
_THING_WEIGHT = 0.6


@dataclass(frozen=True)
class _Terms:
    things: frozenset[str]
    aspects: frozenset[str]
    words: frozenset[str]

    @property
    def weights(self) -> dict[str, float]:
        return dict.fromkeys(self.things, _THING_WEIGHT) | dict.fromkeys(self.aspects | self.words, 1.0)


def sentences(question: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(question) if re.search(r"[^\W\d]{2}", part)]


def asks_for_everything(question: str) -> bool:
    return any(_EVERYTHING.search(sentence) for sentence in sentences(question))


def first_question(question: str) -> str:
    """Up to the first question mark, with what leads to it."""
    return re.split(r"(?<=[?\uff1f])", question)[0]


def select_facts(question: str, facts: Sequence[str], *, first_only: bool) -> list[int]:
    """The positions of the facts that a question asks for. With `first_only`, of those for its first part."""
    known = [_terms(fact) for fact in facts]
    counts = Counter(term for terms in known for term in terms.weights)
    rarity = {term: math.log(1 + len(facts) / count) for term, count in counts.items()}
    parts = [sentence for sentence in sentences(question) if not _EVERYTHING.search(sentence)]
    if first_only:
        asking = [part for part in parts if part.endswith("?")] or [part for part in parts if not part.endswith(":")]
        parts = asking[:1]
    chosen: list[int] = []
    for sentence in parts:
        for clause in _clauses(sentence)[: 1 if first_only else None]:
            chosen += _best(clause, known, rarity, is_open=bool(_OPEN.search(sentence)))
    return list(dict.fromkeys(chosen))


def _clauses(sentence: str) -> list[_Terms]:
    """`What name and region for the bucket?` asks two things, both about the bucket."""
    whole = _terms(sentence)
    clauses = [terms for terms in map(_terms, _CLAUSE_END.split(sentence)) if terms.aspects or terms.words]
    if len(clauses) < 2:
        return [whole]
    return [_Terms(clause.things or whole.things, clause.aspects, clause.words) for clause in clauses]


def _best(asked: _Terms, known: list[_Terms], rarity: dict[str, float], *, is_open: bool) -> list[int]:
    candidates = [
        position
        for position, fact in enumerate(known)
        if asked.aspects & fact.aspects or (asked.words & fact.words and not _only_grazes(asked, fact))
    ]
    if not candidates and is_open and not asked.aspects and len(asked.words) <= 1:
        candidates = [position for position, fact in enumerate(known) if asked.things & fact.things]
    scores = {
        position: sum(
            weight * rarity[term] for term, weight in asked.weights.items() if term in known[position].weights
        )
        for position in candidates
    }
    best = sorted(scores, key=lambda position: -scores[position])[:_FACTS_PER_PART]
    return sorted(position for position in best if scores[position] >= _CLOSE_TO_BEST * scores[best[0]])


def _only_grazes(asked: _Terms, fact: _Terms) -> bool:
    """One shared word among many that the fact knows nothing of."""
    return 3 * len(asked.words & fact.words) < len(asked.words) + len(asked.aspects)


def _terms(text: str) -> _Terms:
    text = text.lower()
    things = {f"thing:{name}" for name, pattern in THINGS.items() if re.search(_alone(pattern), text)}
    aspects = {f"aspect:{name}" for name, pattern in ASPECTS.items() if re.search(_alone(pattern), text)}
    rest = re.sub(_alone("|".join(THINGS.values())), " ", text)
    words = {_stem(word) for word in re.findall(r"[^\W_]+", rest) if word not in FILLER and len(word) > 1}
    return _Terms(frozenset(things), frozenset(aspects), frozenset(words))


def _alone(pattern: str) -> str:
    return rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])"


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ations?|ions?|ings?|ies|ied|ed|es|ly|[sey])$", "", word)
