"""What a request takes over from the story before it: "Birch Labs rang today. What did they order?"."""

from dataclasses import replace
from itertools import pairwise, takewhile

from sqlparley.question.clauses import Stretch, is_plainly, names_something, narrows
from sqlparley.question.mentions import IN_PASSING, Meaning, Mention, Rows, Values
from sqlparley.question.times import Dated, Time

_POINTING = ("that", "this", "those", "那个", "这个", "该", "这", "那")
_PRONOUNS = ("it", "its", "she", "her", "he", "him", "his", "there", "它", "他", "她", "他们", "这部", "这家", "这款")


def from_the_story(mention: Mention, request: Stretch) -> Mention | None:
    """A time or a value that the request points at, or that it lacks and so may take over."""
    if not narrows(mention):
        return None
    if _is_pointed_at(mention, request):
        return mention
    is_referred_to = any(is_plainly(each, "back") for each in request)
    if isinstance(mention.sense, Time):
        is_lacking = _names_a_year(mention) and not any(map(_names_a_year, request))
    else:
        is_lacking = is_referred_to and mention.cost < 0.3 and not mention.text.islower()
    if not is_lacking:
        return None
    meanings = [each for each in mention.meanings if isinstance(each.sense, Time | Values)]
    dearer = tuple(Meaning(each.sense, each.cost + (0.3 if is_referred_to else 0.7)) for each in meanings)
    return replace(mention, meanings=dearer, idle_cost=0.4, role=IN_PASSING)


def _names_a_year(mention: Mention) -> bool:
    moment = mention.sense.first if isinstance(mention.sense, Time) else None
    return isinstance(moment, Dated) and not moment.lacks_year


def _lacks_a_year(mention: Mention) -> bool:
    return isinstance(mention.sense, Time) and isinstance(mention.sense.first, Dated) and mention.sense.first.lacks_year


def _is_pointed_at(mention: Mention, request: Stretch) -> bool:
    """In "We ran a sale in June. Who bought nothing that month?", the request needs the background's time."""
    pointed = [later for each, later in pairwise(request) if each.text.lower() in _POINTING]
    if not isinstance(mention.sense, Values):
        times = [each for each in request if isinstance(each.sense, Time)]
        if times and _names_a_year(mention) and all(_lacks_a_year(each) for each in times):
            return True
        has_its_own = bool(times)
        says_that_year = any(each.text.lower().endswith(("that year", "当年")) for each in request)
        return (says_that_year or any(is_plainly(each, "unit") for each in pointed)) and not has_its_own
    before_any_plural = takewhile(lambda each: not (names_something(each) and each.text.endswith("s")), request)
    has_a_pronoun = any(each.text.lower() in _PRONOUNS for each in request)
    has_a_pronoun = has_a_pronoun or any(each.text.lower() in ("they", "them", "their") for each in before_any_plural)
    is_a_name = mention.cost < 0.3 and not mention.text.islower()
    return (has_a_pronoun and is_a_name) or Rows(mention.sense.field.table) in [each.sense for each in pointed]
