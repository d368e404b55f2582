"""IAM."""

import json
from datetime import datetime
from functools import cache
from typing import Any

from moto.iam.aws_managed_policies import aws_managed_policies_data
from moto.iam.models import AWSManagedPolicy
from moto.iam.responses import IamResponse

from .. import chance
from ..patches import Original, around


@cache
def _managed_policies() -> dict[str, dict[str, Any]]:
    return {
        name: {
            "default_version_id": policy["DefaultVersionId"],
            "path": policy["Path"],
            "document": json.dumps(policy["Document"]),
            "create_date": datetime.fromisoformat(policy["CreateDate"]),
            "update_date": datetime.fromisoformat(policy["UpdateDate"]),
        }
        for name, policy in json.loads(aws_managed_policies_data).items()
    }


@around(IamResponse, "call_action")
def offer_managed_policies(original: Original, response: Any) -> Any:
    """AWS's own policies are many, so an account gets each when a call first needs it."""
    arns = (response._get_param(key, "") for key in ("PolicyArn", "PermissionsBoundary"))
    names = [arn.rpartition("/")[2] for arn in arns if ":iam::aws:policy/" in arn]
    if response._get_action() == "ListPolicies" and response._get_param("Scope") != "Local":
        names = list(_managed_policies())
    backend = response.backend
    offered = {policy.name for policy in backend.aws_managed_policies}
    for name in names:
        if name not in offered and name in _managed_policies():
            with chance.fixed(name):
                policy = AWSManagedPolicy(name, backend.account_id, backend.region_name, **_managed_policies()[name])
            backend.aws_managed_policies.append(policy)
            backend.managed_policies[policy.arn] = policy
    return original(response)
