"""Work on SQL syntax trees: parsing, clauses, join paths and dates."""
