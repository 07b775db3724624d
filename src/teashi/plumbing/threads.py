"""Running blocking code beside the event loop, and coroutines beside each other."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but work that was timed out holds up neither other calls nor the program's exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    context = contextvars.copy_context()

    def run() -> None:
        try:
            future.set_result(context.run(work))
        except StopIteration as error:  # asyncio cannot carry this one, and would wait for ever
            future.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


async def call_any(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a user's function, async or not. One that is not may block, so it gets a thread."""
    if inspect.iscoroutinefunction(function):
        return await function(*arguments)
    returned = await in_thread(lambda: function(*arguments))
    return await returned if inspect.isawaitable(returned) else returned


async def together(work: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Like `asyncio.gather`, but nothing is left running after a failure."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in work]
    except ExceptionGroup as errors:
        failure = errors.exceptions[0]
    else:
        return [task.result() for task in tasks]
    raise failure
