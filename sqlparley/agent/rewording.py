"""A local model says which of the data's names an unknown word stands for. A grammar allows no other answer."""

import json
import re
from dataclasses import replace

from sqlparley.agent.calling import continue_text
from sqlparley.agent.context import AgentContext
from sqlparley.metrics.model import SemanticModel
from sqlparley.question.question import Question
from sqlparley.question.reader import normalised

MOST_NAMES = 150
FEW_VALUES = 5
NOTHING = "nothing"

_EXAMPLES = """People use their own words for the names in a database.

Names: pupil, form, teacher, lesson, mark, fee paid, Maths, Music, absent.
In "how many kids are in each form", "kids" means pupil.
In "average mark for algebra", "algebra" means Maths.
In "total fee paid, for my neighbour", "neighbour" means nothing.
In "who bunked off yesterday", "bunked" means absent.
In "average height of pupils", "height" means nothing.

"""


def reworded(context: AgentContext, word: str) -> tuple[Question, str] | None:
    """The question with a name in the word's place, and that name. None where the model finds none."""
    question, names = context.run.asked, _names_in(context.run.semantics)
    if len(names) > MOST_NAMES:
        return None
    prompt = f'{_EXAMPLES}Names: {", ".join(names)}.\nIn "{question.text}", "{word}" means'
    choices = " | ".join(json.dumps(name, ensure_ascii=False) for name in [*names, NOTHING])
    name = continue_text(context.run, context.model, prompt, f'root ::= " " ({choices}) "."', 40).text[1:-1]
    if name not in names:
        return None
    text = re.sub(rf"\b{re.escape(word)}\b", lambda _: name, normalised(question.text), flags=re.ASCII)
    return replace(question, text=text), name


def _names_in(model: SemanticModel) -> list[str]:
    """Its things, columns and metrics, and the values of columns that have few."""
    names = [metric.name.en for metric in model.metrics]
    for table, thing in model.things.items():
        names.append(thing.name.en)
        for attribute in model.attributes_of(table, "category", "status", "flag", "date", "measure", "text"):
            names.append(attribute.name.en)
            profile = model.profile(attribute.field)
            if attribute.role in ("category", "status") and profile.distinct <= FEW_VALUES:
                names += map(str, profile.commonest)
    return list(dict.fromkeys(name for name in names if name.isprintable()))
