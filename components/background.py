"""Work that must outlive a click, which kills the script's own thread."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from sqlparley.core.errors import ParleyError

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread, unlike an executor's, so that Ctrl-C doesn't wait for a model or a download.

    A fault of ours is logged, since not every caller looks at the future.
    """
    future: Future[T] = Future()

    def complete() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            if not isinstance(error, ParleyError):
                logging.getLogger(__name__).exception("Work in the background failed")
            future.set_exception(error)

    Thread(target=complete, daemon=True).start()
    return future


def watch_tab() -> Callable[[], bool]:
    """Gives a worker the way to ask whether this tab is still open."""
    server, context = runtime.get_instance(), get_script_run_ctx()
    assert context
    return lambda: server.is_active_session(context.session_id)
