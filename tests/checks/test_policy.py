import json

import pytest

from core import limits
from core.checks.admission import admit
from core.checks.policy import enforce_policy
from core.problems import Fault, Rejected
from tests.making import PROVIDER, files_of, scenario, topic

CASE = scenario(PROVIDER + topic())
PROVISIONER = topic(body='  provisioner "local-exec" {\n    command = "true"\n  }\n')
AS_JSON = {"resource": {"terraform_data": {"a": {"provisioner": {"local-exec": {"command": "true"}}}}}}


def local(expression):
    return f"locals {{\n  x = {expression}\n}}\n"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (PROVISIONER, "provisioner"),
        ({"a.tofu": PROVISIONER}, "provisioner"),
        ({"a.tf.json": json.dumps(AS_JSON)}, "provisioner"),
        ({"main.tf": topic(), "a_override.tf": PROVISIONER}, "provisioner"),
        ({"main.tf": 'module "m" {\n  source = "./m"\n}\n', "m/main.tf": PROVISIONER}, "provisioner"),
        ('data "external" "e" {\n  program = ["true"]\n}\n', "hashicorp/external"),
        ('module "m" {\n  source = "someone/vpc/aws"\n}\n', "remote module"),
        ('module "m" {\n  source = "../m"\n}\n', "outside the workspace"),
        ('data "terraform_remote_state" "s" {\n  backend = "local"\n}\n', "outside the workspace"),
        (local('file("~/canary")'), "outside the workspace"),
        (local('filebase64("${path.module}/../canary")'), "outside the workspace"),
        (local('file(join("/", ["..", "canary"]))'), "outside the workspace"),
        ({"main.tf": local('templatefile("t", {})'), "t": '${file("/canary")}'}, "outside the workspace"),
        ('data "archive_file" "z" {\n  source_dir = "/canary"\n}\n', "outside the workspace"),
        (topic(body="  count = 1000000\n"), "2,000 resource instances"),
        (topic(body="  for_each = setproduct(range(999), range(999))\n"), "2,000 resource instances"),
        ({"../a.tf": ""}, "leaves the workspace"),
        ({"/a.tf": ""}, "leaves the workspace"),
        ({f"{number}.txt": "" for number in range(limits.FILES + 1)}, "the limit is 2,000"),
        ("#" * (limits.CODE_FILE_BYTES + 1), "the limit is 1,000,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refused(answer, words):
    with pytest.raises(Rejected, match=words) as refusal:
        enforce_policy(admit(files_of(answer)), CASE)
    assert refusal.value.stage == "policy"


def test_a_path_that_cannot_be_worked_out_is_not_run_and_not_failed():
    with pytest.raises(Fault, match="was not run"):
        enforce_policy(files_of(topic() + local("file(aws_sns_topic.main.arn)")), CASE)


def test_helper_providers_and_the_workspaces_own_files_are_allowed():
    code = 'resource "random_id" "r" {}\nresource "tls_private_key" "k" {}\n' + local('file("${path.module}/a/../b")')
    assert enforce_policy({"main.tf": code, "b": ""}, CASE) is None


def test_state_lock_plugins_and_cli_configuration_are_ignored():
    extras = [
        "terraform.tfstate",
        ".terraform.lock.hcl",
        ".terraform/providers/x",
        ".terraformrc",
        "terraform.d/plugins/x",
    ]
    assert admit({"main.tf": ""} | dict.fromkeys(extras, "x")) == {"main.tf": ""}
