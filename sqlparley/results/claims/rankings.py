"""Holds "most", "lowest" and "more than" against the result. Of several ways to read a clause, any will do."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise, permutations

from sqlglot import exp

from sqlparley.results.charts.bridge import is_a_level
from sqlparley.results.charts.times import Moment
from sqlparley.results.claims.derived import AVERAGE
from sqlparley.results.claims.figures import Figures
from sqlparley.results.claims.sentences import Clause, Doubt, Name, Sentence, filter_of, label_text, series_named
from sqlparley.results.claims.series import TIME, Filter, Label, Series, Table

Scores = dict[Label, float]


HIGHEST = re.compile(
    r"\b(highest|largest|biggest|greatest|longest|busiest|(?<!at )most(?! (of|recent(ly)?"
    r"|likely|\w+s (are|were|have|come))\b)"
    r"|top(?![- ](\d|two|three|four|five|ten))|peak(ed|s)?|leads|led(?! (to|by))|best|strongest|fastest)\b"
    r"|最[高多大长好佳快强]|第一|居首|领先|峰值",
    re.IGNORECASE,
)
LOWEST = re.compile(
    r"\b(lowest|smallest|fewest|shortest|quietest|cheapest|(?<!at )least|worst|weakest"
    r"|slowest)\b|最[低少小短差慢弱]|垫底",
    re.IGNORECASE,
)
UNSURE = re.compile(
    r"\b(not|no|never|neither|if|whether|would|could|might|should|will|may be|expect\w*|likely|usually)\b|n't|\?"
    r"|[不未没]|如果|可能|预计|是否",
    re.IGNORECASE,
)
_QUALIFIED = re.compile(
    r"\b(second|third|fourth|fifth|next|two|three|four|five|one of|among\w*|within"
    r"|outside|except\w*|exclud\w*|apart|aside"
    r"|other|remaining|rest|after|since|until|behind|full|complete|so far|near\w*|almost|tied?|joint|from (its|the|a)"
    r"|below|above|under|off|of (the|these|those) \w+s)\b|\d(nd|rd|th)|其[次余他]|第[二三四五]|之一"
    r"|除|以来|仅次|[前两]",
    re.IGNORECASE,
)
_QUALITY = re.compile(r"best|worst|strongest|weakest|fastest|slowest|lead|led|top|好|佳|差|快|慢|强|弱|领先|第一", re.I)
_BAD = re.compile(
    r"churn|cancel|cost|refund|return|late|delay|error|fail|defect|lost|loss|complain"
    r"|wait|time|day|hour|minute|rank|bounce"
    r"|attrition|absen|cpa|cac|流失|退|成本|延|故障|时|天",
    re.IGNORECASE,
)
_OF_A_CHANGE = re.compile(
    r"\b(gr[eo]w\w*|r[io]se|f[ae]ll|jump|drop\w*|gain\w*|loss|los[te]s?|dip|swing|gap|lift|leak\w*"
    r"|(increas|decreas|declin|chang|improv|contribut)\w*)\b|[增降涨跌]|变化",
    re.IGNORECASE,
)
_OF_GROWTH = re.compile(r"\bgr[eo]w(s|n|ing|th)?\b|增长|增速|涨", re.IGNORECASE)
_OF_A_RATIO = re.compile(
    r"\b(rates?|ratio|share|margin\w*|conver\w*|efficien\w*|retention|yield|return on)\b|[率比]", re.I
)
_IN_BRACKETS = re.compile(r"[(（][^)）]*[)）]?")
_MORE = r"(?P<more>more|higher|larger|greater|bigger|longer)|(?P<less>less|fewer|lower|smaller|shorter)"
_COMPARISON = re.compile(
    rf"\b(?:{_MORE})\b[^,;.]{{0,30}}?\bthan (?:the |in )?|(?P<above>\boutsold |[高多大]于)|(?P<below>[低少小]于)", re.I
)


def check_rankings(sentence: Sentence, figures: Figures) -> Iterator[Doubt]:
    for clause in sentence.clauses:
        high, low = HIGHEST.search(clause.text), LOWEST.search(clause.text)
        word = high or low
        if word and not (high and low) and not _is_hedged(sentence, clause, word):
            verdicts = [each for table in sentence.tables for each in _leaders(sentence, clause, table, word, figures)]
            if verdicts and None not in verdicts:
                leader = verdicts[0]
                yield sentence.doubt_of(clause, "in the result that is {}", leader)
    for match in _COMPARISON.finditer(sentence.text):
        verdicts_on = [each for table in sentence.tables for each in _comparisons(sentence, table, match)]
        if verdicts_on and not any(verdicts_on):
            clause = sentence.clause_at(match.start())
            other = sentence.clause_at(min(match.end(), len(sentence.text.rstrip(" .")) - 1))
            both = Clause(clause.start, other.end, sentence.text[clause.start : other.end])
            yield sentence.doubt_of(both, "the result shows the opposite")


def _is_hedged(sentence: Sentence, clause: Clause, word: re.Match[str]) -> bool:
    """Whether a superlative can't be checked: it is hedged, or is said of several rows or of only some."""
    place = sentence.clauses.index(clause)
    opening = sentence.clauses[0].text if place and not sentence.numerals[:1] else sentence.clauses[0].text[:12]
    following = "".join(each.text for each in sentence.clauses[place + 1 : place + 2] if not each.text[0].isspace())
    if UNSURE.search(sentence.text[: clause.end]) or _QUALIFIED.search(" ".join([opening, clause.text, following])):
        return True
    is_plural = re.match(r"\W*and\b", clause.text) and re.search(r"\b(are|were|lead|have)\b", clause.text)
    is_listed = place and re.match(r"\W*and\b", clause.text) and len(sentence.clauses[place - 1].text.split()) <= 2
    return bool(is_plural or is_listed) or _has_unknown_name(sentence, clause.start + word.end(), clause.end)


def _has_unknown_name(sentence: Sentence, after: int, before: int) -> bool:
    """Whether a capitalised word between these positions is neither a name in the results nor a period."""
    known = [(name.start, name.end) for names in sentence.names.values() for name in names]
    known += [(period.start, period.end) for period in sentence.periods]
    for capital in re.finditer(r"(?<= )[A-Z][a-z]", sentence.text[:before]):
        is_known = any(start <= capital.start() < end for start, end in known)
        if capital.start() > after and not is_known:
            return True
    return False


def _leaders(
    sentence: Sentence, clause: Clause, table: Table, word: re.Match[str], figures: Figures
) -> Iterator[str | None]:
    """For each way of reading the clause, None if it holds, and otherwise who it would hold of."""
    own = sentence.names_in(clause, table)
    for subject in own:
        if any(name.dimension == subject.dimension and name.labels != subject.labels for name in own):
            continue
        others = (name for name in sentence.subject_of(clause, table) if name.dimension != subject.dimension)
        scope = filter_of(name for name in others if not _names_one_row(name, table))
        for scores, either_end in _rankings(clause, table, subject, scope, word, figures):
            if len(scores) < 2 or not subject.labels <= scores.keys():
                continue
            named_end = max if word.re is HIGHEST else min
            picks = (max, min) if either_end else (named_end,)
            rivals = [_rivals(label, subject, scores) for label in subject.labels]
            ends = [pick(each, key=scores.__getitem__) for each in rivals for pick in picks]
            holds = any(scores[end] == scores[label] for end in ends for label in subject.labels)
            yield None if holds else label_text(ends[0])


def _rivals(label: Label, subject: Name, scores: Scores) -> list[Label]:
    """With no year said, each March is set against its own year. A quarter of several rows is set against nothing."""
    if len(subject.labels) == 1:
        return list(scores)
    years = [each.year for each in subject.labels if isinstance(each, Moment)]
    if not isinstance(label, Moment) or len(set(years)) < len(subject.labels):
        return [label]
    return [each for each in scores if isinstance(each, Moment) and each.year == label.year]


def _names_one_row(name: Name, table: Table) -> bool:
    """Then it is one more name of the subject, like a surname, and doesn't narrow the field."""
    return name.dimension != TIME and sum(label in name.labels for label in table.labels[name.dimension]) == 1


def _rankings(
    clause: Clause, table: Table, subject: Name, scope: Filter, word: re.Match[str], figures: Figures
) -> Iterator[tuple[Scores, bool]]:
    """The scores that may be meant, and whether either end of them may be."""
    named = series_named(_IN_BRACKETS.sub("", clause.text), table)
    if _OF_A_CHANGE.search(clause.text) and not any(_OF_A_CHANGE.search(series.name) for series in named):
        of_growth = bool(_OF_GROWTH.search(clause.text))
        for series in table.series:
            yield from ((scores, not of_growth) for scores in _changes(series, subject.dimension, scope, of_growth))
        return
    quoted = figures.series_in(table, clause)
    is_bare = clause.text.rstrip(" ,:").endswith(word[0])  # "780 customers bring the most, 1.2M"
    for series in [*named, *(quoted if is_bare or not named else ())] or table.series:
        is_unclear = series not in named or _QUALITY.search(word[0])
        either_end = bool(is_unclear and _BAD.search(series.name)) or min(cell.value for cell in series.cells) < 0
        for wanted in _scopes(series, subject.dimension, scope):
            yield _scores(series, subject.dimension, wanted), either_end
        if isinstance(series.field.formula, exp.Column) and table.fields[0].role == "identifier":
            yield from ((_extremes(series, subject.dimension, scope, pick), either_end) for pick in (max, min))
    cues = [match[0] for cue in (_OF_A_RATIO, AVERAGE) for match in cue.finditer(clause.text)]
    is_a_ratio = _QUALITY.search(word[0]) or any(not series_named(cue, table) for cue in cues)
    if is_a_ratio and not any(not series.field.adds_up for series in named):
        yield from ((scores, False) for scores in _ratios(table, subject.dimension, scope, clause.text))


def _scopes(series: Series, dimension: str, scope: Filter) -> Iterator[Filter]:
    """With no period named, it may be said of all together or of the latest."""
    yield scope
    if dimension != TIME and TIME not in scope and series.periods:
        yield {**scope, TIME: frozenset(series.periods[-1:])}
    if len(series.dimensions) > 1 and not scope:  # or of the single highest cell
        for pick in (max, min):
            labels = pick(series.parts, key=lambda cell: cell.value).labels
            yield {name: frozenset([label]) for name, label in labels.items() if name != dimension}


def _values_by_label(series: Series, dimension: str, scope: Filter) -> dict[Label, list[float]]:
    groups: dict[Label, list[float]] = {}
    for cell in series.parts if series.is_whole else ():
        if dimension in cell.labels and cell.is_in(scope) and not is_a_level(label_text(cell.labels[dimension])):
            groups.setdefault(cell.labels[dimension], []).append(cell.value)
    return groups


def _scores(series: Series, dimension: str, scope: Filter) -> Scores:
    groups = _values_by_label(series, dimension, scope)
    return {label: sum(values) / (1 if series.field.adds_up else len(values)) for label, values in groups.items()}


def _extremes(series: Series, dimension: str, scope: Filter, pick: Callable[[list[float]], float]) -> Scores:
    """Of single records, "the slowest was Acme's" is about Acme's slowest, and not about all of Acme's together."""
    return {label: pick(values) for label, values in _values_by_label(series, dimension, scope).items()}


def _changes(series: Series, dimension: str, scope: Filter, of_growth: bool) -> Iterator[Scores]:
    if series.is_a_change or min(cell.value for cell in series.cells) < 0:
        yield _scores(series, dimension, scope)
        return
    if dimension == TIME:
        scores = _scores(series, TIME, scope)
        pairs = [{later: (scores[earlier], scores[later]) for earlier, later in pairwise(scores)}]
    else:
        ends = (series.periods[:1] + series.periods[-2:]) if series.periods else []
        by_end = [_scores(series, dimension, {**scope, TIME: frozenset([end])}) for end in ends]
        spans = combinations(by_end, 2)  # the last period may be unfinished, and left out
        pairs = [{key: (old[key], value) for key, value in new.items() if key in old} for old, new in spans]
    for each in pairs:
        if any(new > old if of_growth else new != old for old, new in each.values()):
            yield {label: new - old for label, (old, new) in each.items()}
            yield {label: new / old for label, (old, new) in each.items() if old}


def _ratios(table: Table, dimension: str, scope: Filter, text: str) -> Iterator[Scores]:
    """Of two columns. Unless it is an average, a ratio is of a part to its whole."""
    amounts = [_scores(series, dimension, scope) for series in table.series[:4] if series.field.adds_up]
    for over, under in permutations(amounts, 2):
        if (sum(over.values()) >= sum(under.values())) == bool(AVERAGE.search(text)):
            yield {label: value / under[label] for label, value in over.items() if under.get(label)}


def _comparisons(sentence: Sentence, table: Table, match: re.Match[str]) -> Iterator[bool]:
    """For each way of reading "A has more than B", whether it holds."""
    clause = sentence.clause_at(match.start())
    others = [
        name for name in sentence.names[table] if name.start == match.end() + _spaces(sentence.text[match.end() :])
    ]
    text = sentence.text[clause.start : match.end()]
    if not others or UNSURE.search(sentence.text[: match.end()]) or _OF_A_CHANGE.search(text):
        return
    dimension, before = others[0].dimension, sentence.subject_of(clause, table)
    subjects: Sequence[Name] = [name for name in before if name.dimension == dimension and name.end <= match.start()]
    if len(subjects) != 1 or len(subjects[0].labels | others[0].labels) != 2:
        return
    scope = filter_of(name for name in sentence.names[table] if name.dimension != dimension)
    named = series_named(text, table)
    rankings = [_scores(series, dimension, scope) for series in named or table.series]
    if not named or _OF_A_RATIO.search(text) or AVERAGE.search(text):
        rankings += _ratios(table, dimension, scope, text)
    for scores in rankings:
        [one], [other] = subjects[0].labels, others[0].labels
        if one in scores and other in scores:
            yield (abs(scores[one]) > abs(scores[other])) == bool(match["more"] or match["above"])


def _spaces(text: str) -> int:
    return len(text) - len(text.lstrip())
