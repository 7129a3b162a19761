"""Keeps what the user asks to be remembered, and says what it was taken for."""

from sqlparley.agent.run import Run, Verdict
from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.metrics.model import Metric, NamedFilter, SemanticModel
from sqlparley.question.definitions import Definition, FiscalYear, Synonym, definition_of
from sqlparley.workspace.knowledge.authoring import meaning_of
from sqlparley.workspace.knowledge.store import Entry, Knowledge


def remember_definition(run: Run, entry: Entry, knowledge: Knowledge) -> Verdict:
    if definition := definition_of(run.asked.about(entry.text)):
        kept = _keep(definition, knowledge, run.semantics)
    else:
        knowledge.add(entry)
        kept = in_both(
            "I'll remember that, in your words, and give it to the model with each question that it bears on.",
        )
    change = run.say(" You can change it on the Knowledge page.")
    return Verdict("answered", kept.into(run.language) + change)


def _keep(definition: Definition, knowledge: Knowledge, model: SemanticModel) -> Text:
    match definition:
        case FiscalYear(month):
            knowledge.set_first_month(month)
            return in_both("I'll remember that the fiscal year starts in month {}.", month)
        case Synonym(word, table, column):
            knowledge.add_synonym(word, table, column)
            return in_both("I'll remember: {} = {}.", word, f"{table}.{column}" if column else table)
        case Metric() | NamedFilter():
            knowledge.correct(definition)
            return in_both("I'll remember: {} = {}.", definition.name, meaning_of(definition, model))
