"""A model behind an endpoint: its concurrency limit, deadline, retries and cost."""

import asyncio
import random
import re
from contextlib import nullcontext
from dataclasses import dataclass

from ..problems import Fault, Halt, Problem
from ..records.attempt import Usage
from ..records.settings import ModelSettings
from ..records.verdict import Cause
from .calls import Calls
from .connection import Connection, Unreachable
from .model import Completion, Messages, Meter, estimate_tokens
from .reasoning import drop_reasoning
from .refusals import Meaning, Refusal
from .responses import Response

_MESSAGE_CHARACTERS = 600
_BROKEN_FINISHES = ("error", "abort", "network_error", "insufficient_system_resource")
_AT_LEAST_ONE_TOKEN = re.compile(r"[A-Za-z]+|\d+|(?<![^\w\s])[^\w\s]++(?=\s)")
# Some servers leave cached tokens out of their count, so a count below any real context window proves nothing.
_SMALLEST_WINDOW = 500


@dataclass(frozen=True)
class Patience:
    """How long an endpoint is tried. A throttle is waited out until the deadline."""

    tries: int = 6
    tries_before_contact: int = 3
    first_wait: float = 0.5
    longest_wait: float = 30.0
    quota_seconds: float = 65.0


class Endpoint:
    def __init__(
        self, settings: ModelSettings, key: str | None, calls: Calls, patience: Patience | None = None
    ) -> None:
        self.name = settings.name
        self._settings = settings
        self._key = key
        self._calls = calls
        self._patience = patience or Patience()
        self._connection = Connection(settings, key)
        self._slots = asyncio.Semaphore(settings.concurrency) if settings.concurrency else nullcontext()
        self._halt: Problem | None = None
        self._has_replied = False
        calls.at_close(self._connection.close)

    def complete(self, messages: Messages, meter: Meter) -> Completion:
        response = self._calls.run(lambda: self._within_deadline(messages, meter))
        if response.finish == "content_filter":
            raise self._fault("the endpoint's content filter stopped the reply")
        read = response.usage.get("prompt_tokens", 0)
        sent = sum(len(_AT_LEAST_ONE_TOKEN.findall(message["content"])) for message in messages)
        if _SMALLEST_WINDOW <= read < 0.8 * sent:
            raise self._fault(
                f"the endpoint cut the prompt: it read {read} tokens of at least {sent}. "
                "Give the server a larger context window",
                retryable=True,
            )
        return Completion(drop_reasoning(response.content), cut_off=response.finish in ("length", "max_tokens"))

    async def _within_deadline(self, messages: Messages, meter: Meter) -> Response:
        async with self._slots:
            try:
                async with asyncio.timeout(self._settings.deadline):
                    return await self._with_retries(messages, meter)
            except TimeoutError:
                reason = f"no reply within the deadline of {self._settings.deadline:g} s"
                raise self._fault(reason, retryable=True) from None

    async def _with_retries(self, messages: Messages, meter: Meter) -> Response:
        clock = asyncio.get_running_loop().time
        started = clock()
        tries = failures = 0
        while self._halt is None:
            tries += 1
            try:
                return await self._once(messages, meter)
            except Refusal as refusal:
                meaning = refusal.meaning(self._settings)
                failures += meaning is Meaning.PASSING
                wait = max(refusal.wait or 0, self._backoff(tries))
                out_of_time = clock() - started + wait >= self._settings.deadline
                if meaning is Meaning.QUOTA and (out_of_time or clock() - started > self._patience.quota_seconds):
                    meaning = Meaning.NO_CREDIT
                if meaning is Meaning.THIS_PROMPT:
                    raise self._fault(str(refusal)) from None
                if meaning not in (Meaning.PASSING, Meaning.THROTTLED, Meaning.QUOTA):
                    self._halt = self._problem(meaning, refusal)
                elif out_of_time or failures >= self._most_failures(refusal):
                    raise self._fault(f"gave up after try {tries}: {refusal}", retryable=True) from None
                else:
                    await asyncio.sleep(wait)
        raise Halt(self._halt)

    async def _once(self, messages: Messages, meter: Meter) -> Response:
        response = await self._connection.request(messages)
        self._has_replied = True
        meter(self._usage(messages, response))
        if response.finish in _BROKEN_FINISHES:
            raise Refusal(None, f"the reply broke off with {response.finish}")
        wrote = response.content or response.reasoning or response.usage.get("completion_tokens")
        if not wrote and response.finish in (None, "stop"):
            raise Refusal(None, "the response was empty")
        return response

    def _backoff(self, tries: int) -> float:
        wait = min(self._patience.longest_wait, self._patience.first_wait * 2.0 ** min(tries - 1, 20))
        return wait * random.uniform(0.75, 1.0)

    def _most_failures(self, refusal: Refusal) -> int:
        is_absent = isinstance(refusal, Unreachable) and not self._has_replied
        return self._patience.tries_before_contact if is_absent else self._patience.tries

    def _usage(self, messages: Messages, response: Response) -> Usage:
        """Estimated where the endpoint reports none, so that a cost limit still holds."""
        usage, prices = response.usage, self._settings.prices
        read = int(usage.get("prompt_tokens", estimate_tokens(*(message["content"] for message in messages))))
        written = int(usage.get("completion_tokens", estimate_tokens(response.content, response.reasoning)))
        cost = (read * prices.input + written * prices.output) / 1e6 if prices else usage.get("cost")
        return Usage(read, written, cost)

    def _problem(self, meaning: Meaning, refusal: Refusal) -> Problem:
        settings = self._settings
        variable = settings.secret_key_env_var
        fix = {
            Meaning.BAD_KEY: f"Check the key in {variable}, and that it may use this model."
            if variable
            else "Name the variable that holds its key in secret_key_env_var.",
            Meaning.NO_CREDIT: "Add credit to the account, or raise its quota.",
            Meaning.NO_MODEL: f'Check that {self._connection.url} serves the model "{settings.id or settings.name}".',
            Meaning.BAD_PARAMETER: "Take what it refuses out of the model's parameters or extra_body.",
        }[meaning]
        return Problem(self._about(str(refusal)), fix, settings.origin.file, settings.origin.line)

    def _fault(self, reason: str, *, retryable: bool = False) -> Fault:
        return Fault(Cause.ENDPOINT, self._about(reason), retryable=retryable)

    def _about(self, reason: str) -> str:
        """Endpoints quote the key in their errors."""
        reason = reason.replace(self._key, "(key)") if self._key else reason
        return f'model "{self.name}": {" ".join(reason.split())[:_MESSAGE_CHARACTERS]}'
