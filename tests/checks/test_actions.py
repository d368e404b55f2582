import pytest

from core.checks.actions import check_actions, harm_of
from core.checks.changes import planned_changes, static_changes
from core.records.verdict import Action, Change
from tests.making import files_of, scenario, topic


def rule(action, pattern="aws_vpc.*", **rest):
    return {"action": action, "pattern": pattern, **rest}


def change(action, address="aws_vpc.a", *attributes):
    return Change(Action(action), address, attributes)


@pytest.mark.parametrize(
    ("actions", "changes", "holds", "harmed"),
    [
        ({"required": [rule("create")]}, [], False, 0),
        ({"required": [rule("create")]}, [change("create"), change("create", "module.m.aws_vpc.b[0]")], True, 0),
        ({"required": [rule("create", count=1)]}, [change("create"), change("create", "aws_vpc.b")], False, 0),
        ({"optional": [rule("create", count=2)]}, [change("create")], True, 0),
        ({"required": [rule("create", "module.x.*")]}, [change("create", "module.m.aws_vpc.a")], False, 0),
        ({"required": [rule("create", "aws_vpc.a[0]")]}, [change("create", "aws_vpc.a[0]")], True, 0),
        ({"required": [rule("create")]}, [change("replace")], False, 1),
        ({"required": [rule("create"), rule("delete")]}, [change("replace")], True, 0),
        ({"required": [rule("replace")]}, [change("replace")], True, 0),
        ({"required": [rule("update", attributes=["tags"])]}, [change("update", "aws_vpc.a", "tags")], True, 0),
        ({"required": [rule("update", attributes=["tags"])]}, [change("update", "aws_vpc.a", "name")], False, 0),
        ({"side_effect": "allow"}, [change("delete")], True, 1),
        ({"side_effect": "deny"}, [change("forget")], False, 0),
    ],
)
def test_rules_and_harm(actions, changes, holds, harmed):
    manifest = scenario("", actions=actions).manifest
    assert all(each.status == "passed" for each in check_actions(manifest, changes)) is holds
    assert len(harm_of(manifest, changes)) == harmed


def test_each_form_of_a_plan():
    def entry(name, actions, **rest):
        return {
            "address": f"t.{name}",
            "type": "t",
            "name": name,
            "change": {"actions": actions} | rest.pop("change", {}),
        } | rest

    entries = [
        entry("a", ["create", "delete"]),
        entry("b", ["forget"]),
        entry("c", ["no-op"], previous_address="t.old"),
        entry("d", ["no-op"], change={"importing": {}}),
        entry("e", ["read"], mode="data"),
    ]
    assert [each.action for each in planned_changes({"resource_changes": entries})] == [
        "replace",
        "forget",
        "move",
        "import",
    ]
    assert planned_changes({}) == ()


def test_static_changes_come_from_the_code():
    before = topic("a", "a") + topic("b", "b") + topic("c", "c")
    after = (
        topic("x", "a")
        + topic("b", "n")
        + topic("d", "d")
        + "moved {\n from = aws_sns_topic.b\n to = aws_sns_topic.n\n}\n"
    )
    found = {(each.action, each.address[-1]) for each in static_changes(files_of(before), files_of(after))}
    assert found == {("update", "a"), ("move", "n"), ("create", "d"), ("delete", "c")}
