"""Finds a bound on the time of day: "before 6am", "after 9 pm", "晚上8点以后"."""

import re
from collections.abc import Iterator

_ENGLISH = re.compile(r"\b(?P<side>before|after) (?P<hour>\d{1,2})(?::00)? ?(?P<half>am|pm)\b", re.IGNORECASE)
_CHINESE = re.compile(r"(?P<half>早上|上午|凌晨|下午|晚上)?(?<!\d)(?P<hour>\d{1,2})点钟?[之以]?(?P<side>前|后)")
BETWEEN_HOURS = re.compile(r"\b(before|after) \d{1,2}:(?!00)\d\d( ?[ap]m\b)?", re.IGNORECASE)  # beyond a metric query


def hours_in(text: str) -> Iterator[tuple[int, int, str]]:
    """Each with where it starts and ends, as the first and last whole hour: "0-5"."""
    for match in (*_ENGLISH.finditer(text), *_CHINESE.finditer(text)):
        hour, half = int(match["hour"]), (match["half"] or "").lower()
        if half and hour <= 12:
            hour = hour % 12 + 12 * (half in ("pm", "下午", "晚上"))
        if 0 < hour < 24:
            is_before = match["side"].lower() in ("before", "前")
            yield match.start(), match.end(), f"0-{hour - 1}" if is_before else f"{hour}-23"
