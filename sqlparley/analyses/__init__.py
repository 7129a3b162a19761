"""Hard analyst questions: a model or a form names the parameters, and this code writes the SQL."""

from sqlparley.analyses.absence import Absence
from sqlparley.analyses.analysis import Analysis
from sqlparley.analyses.breakdown import Breakdown
from sqlparley.analyses.change import Change
from sqlparley.analyses.cohort import Cohort
from sqlparley.analyses.distribution import Distribution
from sqlparley.analyses.filters import Filter
from sqlparley.analyses.listing import Listing
from sqlparley.analyses.share import Share
from sqlparley.analyses.streak import Streak
from sqlparley.analyses.top_per_group import TopPerGroup
from sqlparley.analyses.trend import Trend

# A model that calls tools is offered these. It writes a plain list well enough by itself.
TOOLS: tuple[type[Analysis], ...] = (
    Streak,
    Trend,
    Share,
    TopPerGroup,
    Cohort,
    Distribution,
    Absence,
    Change,
    Breakdown,
)
ANALYSES: tuple[type[Analysis], ...] = (*TOOLS, Listing)

__all__ = [
    "ANALYSES",
    "TOOLS",
    "Absence",
    "Analysis",
    "Breakdown",
    "Change",
    "Cohort",
    "Distribution",
    "Filter",
    "Listing",
    "Share",
    "Streak",
    "TopPerGroup",
    "Trend",
]
