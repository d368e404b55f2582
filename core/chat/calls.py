"""One event loop that carries all requests to endpoints, so that a deadline or Ctrl-C can end one at any point."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import CancelledError
from typing import Any, TypeVar

from ..problems import Fault
from ..records.verdict import Cause

T = TypeVar("T")


def interrupted() -> Fault:
    return Fault(Cause.HARNESS, "the run was stopped", retryable=True)


class Calls:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self._closers: list[Callable[[], Awaitable[None]]] = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="model-calls", daemon=True)
        self._thread.start()

    def run(self, call: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Wait for a call, from any other thread."""
        with self._lock:
            if self._closed:
                raise interrupted()
            future = asyncio.run_coroutine_threadsafe(call(), self._loop)
        try:
            return future.result()
        except CancelledError:
            raise interrupted() from None

    def at_close(self, closer: Callable[[], Awaitable[None]]) -> None:
        self._closers.append(closer)

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
        asyncio.run_coroutine_threadsafe(self._cancel_all(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _cancel_all(self) -> None:
        # Again and again, because a library may swallow a cancellation that arrives while it connects.
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.1)
        for closer in self._closers:
            await closer()
        await self._loop.shutdown_asyncgens()
