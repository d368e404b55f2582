import pytest

from core.hcl.merge import Piece, merge
from core.hcl.modules import load_modules
from core.hcl.namesakes import Purpose
from core.records.settings import Flags
from tests.making import PROVIDER, topic

GUARDED = (
    "  provider = aws.west\n  depends_on = [aws_sns_topic.other]\n  lifecycle {\n    prevent_destroy = true\n  }\n"
)
WORKSPACE = {
    "main.tf": PROVIDER + topic("old", body=GUARDED) + topic("other", "other"),
    "locals.tf": "locals {\n  a = 1\n  b = 2\n}\n",
    "terraform.tfvars": "x = 1\ny = 2\n",
}


def merged(code, flag="es", name=None, purpose=None):
    return merge(WORKSPACE, [Piece(name, code)], Flags(environment=flag), purpose)


def blocks(outcome):
    found = [block for block in load_modules(outcome.files).blocks if block.labels]
    assert len(found) == len({block.address for block in found})
    return {block.address: block for block in found}


def test_an_agent_that_sees_the_code_replaces_the_file_that_it_names():
    assert merged(topic(), "e1", "main.tf").files == WORKSPACE | {"main.tf": topic()}


def test_code_with_no_name_replaces_its_block_and_keeps_nothing_for_an_agent_that_saw_it():
    found = blocks(merged(topic(), "e1"))
    assert set(found["aws_sns_topic.main"].attributes) == {"name"}
    assert "aws_sns_topic.other" in found


@pytest.mark.parametrize("name", [None, "main.tf", "new.tf"])
def test_a_blind_agents_block_keeps_what_it_could_not_know(name):
    block = blocks(merged(topic(), name=name))["aws_sns_topic.main"]
    assert block.string("name") == "alerts"
    assert {"provider", "depends_on"} < set(block.attributes)
    assert block.nested("lifecycle")


def test_providers_go_by_alias_and_locals_and_variables_by_key():
    outcome = merged('provider "aws" {\n  alias = "west"\n}\nlocals {\n  a = 9\n}\n')
    assert {"provider.aws", "provider.aws.west"} <= blocks(outcome).keys()
    assert {key: value.text for key, value in load_modules(outcome.files).locals.items()} == {"a": "9", "b": "2"}
    assert merged("x = 5\n", name="terraform.tfvars").files["terraform.tfvars"].split() == [
        "y",
        "=",
        "2",
        "x",
        "=",
        "5",
    ]


def test_a_comment_deletes_a_block_and_for_those_who_see_it_a_file():
    assert "aws_sns_topic.other" not in blocks(merged("# delete: aws_sns_topic.other\n"))
    assert "locals.tf" not in merged("# delete: locals.tf\n", "e1").files
    assert merged("# delete: locals.tf\n").notes == ("there is no locals.tf to delete",)


def test_a_move_takes_the_old_block_away():
    move = "moved {\n  from = aws_sns_topic.other\n  to = aws_sns_topic.new\n}\n"
    assert "aws_sns_topic.other" not in blocks(merged(topic("other", "new") + move))


def test_under_e0_a_new_resource_with_a_taken_name_is_renamed():
    outcome = merged(topic() + 'output "arn" {\n  value = aws_sns_topic.main.arn\n}\n', "e0")
    found = blocks(outcome)
    assert (found["aws_sns_topic.main"].string("name"), found["aws_sns_topic.main_2"].string("name")) == (
        "old",
        "alerts",
    )
    assert found["output.arn"].attributes["value"].text == "aws_sns_topic.main_2.arn"


@pytest.mark.parametrize(("name", "request_"), [("old", ""), ("renamed", "Rename aws_sns_topic.main.")])
def test_under_e0_the_same_resource_is_replaced(name, request_):
    assert "aws_sns_topic.main_2" not in blocks(merged(topic(name), "e0", purpose=Purpose(request_)))


def test_unreadable_code_is_kept_for_tofu_to_refuse():
    assert merged("resource {{\n").files == WORKSPACE | {"answer_1_main.tf": "resource {{\n"}
