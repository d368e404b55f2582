"""What an endpoint's error means: try again, give this trial up, or stop the run."""

import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from typing import Any

from ..records.settings import ModelSettings

_MODERATION = r"moderation|flagged|data_?inspection|inappropriate|content[ _](?:filter|policy|management)|exists risk"
_BAD_KEY = r"(?:invalid|incorrect)\W{0,3}(?:x-)?api[ _-]?key|api[ _-]?key (?:is )?(?:not valid|invalid)"
_NO_CREDIT = r"credit balance|insufficient (?:balance|credits)|arrearage"
_NO_MODEL = (
    r"model_not_found|(?:invalid|unknown|not a valid) model|supported api model names"
    r"|model\b.{0,100}\b(?:not exist|not found)"
)
_NOT_TAKEN = r"unsupported|not support|unrecognized|unknown|not permitted|not allowed|deprecated"


class Meaning(Enum):
    PASSING = auto()
    THROTTLED = auto()
    QUOTA = auto()
    """Final at some endpoints, and at others a throttle that ends within a minute."""
    THIS_PROMPT = auto()
    BAD_KEY = auto()
    NO_CREDIT = auto()
    NO_MODEL = auto()
    BAD_PARAMETER = auto()


class Refusal(Exception):
    """One request that gave no reply. It has no status when the connection or the response broke."""

    def __init__(self, status: int | None, message: str, wait: float | None = None) -> None:
        super().__init__(f"HTTP {status}: {message}" if status else message)
        self.status = status
        self.wait = wait

    @classmethod
    def of(cls, status: int | None, body: Any, headers: Mapping[str, str] | None = None) -> "Refusal":
        error = body.get("error", body) if isinstance(body, dict) else body
        if not isinstance(error, dict):
            return cls(status, str(error), retry_after(headers or {}))
        code = error.get("code") or error.get("type")
        message = f"{error.get('message') or json.dumps(error)}{f' ({code})' if code else ''}"
        if status is None and isinstance(code, int):
            status = code
        return cls(status, message, retry_after(headers or {}))

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, str(self), re.IGNORECASE))

    def meaning(self, settings: ModelSettings) -> Meaning:
        if self.status == 429:
            if not self.says("insufficient_quota") or self.wait is not None or self.says("aliyun|alibabacloud"):
                return Meaning.THROTTLED
            return Meaning.NO_CREDIT if self.says(r"platform\.openai\.com") else Meaning.QUOTA
        if self.status is not None and (self.status >= 500 or self.status in (408, 409, 425)):
            return Meaning.PASSING
        if self.says(_MODERATION):
            return Meaning.THIS_PROMPT
        if self.status is None:
            return Meaning.PASSING
        if self.status in (401, 403) or self.says(_BAD_KEY):
            return Meaning.BAD_KEY
        if self.status == 402 or self.says(_NO_CREDIT):
            return Meaning.NO_CREDIT
        if self.status in (404, 405) or self.says(_NO_MODEL):
            return Meaning.NO_MODEL
        configured = (*settings.parameters, *settings.extra_body)
        if self.says(_NOT_TAKEN) and any(self.says(re.escape(name) + r"\b") for name in configured if len(name) > 1):
            return Meaning.BAD_PARAMETER
        return Meaning.THIS_PROMPT


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that an endpoint asks us to wait. It may give a number or a date."""
    try:
        if "retry-after-ms" in headers:
            return max(0.0, float(headers["retry-after-ms"]) / 1000)
        value = headers["retry-after"]
        if re.fullmatch(r"[\d.]+", value):
            return float(value)
        moment = parsedate_to_datetime(value)
        return max(0.0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (KeyError, ValueError):
        return None
