import json

import pytest

from core.chat.catalog import Catalog
from core.chat.informer import BE_SPECIFIC, NO_MORE, NO_PREFERENCE, Informer
from core.records.settings import Config
from tests.scripted_server import ScriptedServer

FACTS = ("The bucket is named acme-logs.", "It is in eu-west-1.", "Objects expire after 90 days.")


def by_rules(clarity="c1"):
    return Informer(FACTS, clarity, None, lambda usage: None)


@pytest.mark.parametrize(
    ("clarity", "question", "reply"),
    [
        ("c1", "What should the bucket be called?", FACTS[0]),
        ("c1", "Which name and which region?", f"{FACTS[0]} {FACTS[1]}"),
        ("c0", "Which region? And what name?", FACTS[1]),
        ("c1", "Shall I use us-east-1?", FACTS[1]),
        ("c1", "Do you want encryption?", NO_PREFERENCE),
        ("c1", "Tell me everything.", BE_SPECIFIC),
    ],
)
def test_rules(clarity, question, reply):
    assert by_rules(clarity).ask(question) == reply


def test_rounds_are_capped_above_the_number_of_facts():
    informer = by_rules()
    replies = [informer.ask("Which region?") for _ in range(informer.limit + 1)]
    assert informer.limit > len(FACTS) and replies[-2:] == [FACTS[1], NO_MORE]


@pytest.mark.parametrize(
    ("wording", "reply"),
    [
        ("Call it acme-logs, please.", "Call it acme-logs, please."),
        ("Call it acme_logs.", FACTS[0]),
        ("Yes, acme-logs.", FACTS[0]),
    ],
)
def test_a_model_words_only_the_selected_facts_and_may_not_garble_or_agree(wording, reply):
    with ScriptedServer([json.dumps({"facts": [1]}), wording]) as server:
        catalog = Catalog(Config(models={"scripted": server.model()}))
        informer = Informer(FACTS, "c0", catalog.model("scripted"), lambda usage: None)
        assert informer.ask("Is the name my-bucket?") == reply
        catalog.close()
    assert "eu-west-1" not in server.requests[1].text
    assert informer.questions[0].disclosed == FACTS[:1]
