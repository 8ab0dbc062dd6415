"""A solution with one slip in it must fail its check, and get no hint that is untrue of it."""

import pytest
from mutants import mutants
from mutation import subjects

each_subject = pytest.mark.parametrize("subject", list(subjects()), ids=lambda each: each.name)


@pytest.mark.slow
@each_subject
def test_reports_on_mutants_are_true(subject):
    reports = {mutant: subject.report_on(mutant) for mutant in mutants(subject.solution)}
    complaints = {mutant.name: subject.complaint(mutant, reports[mutant]) for mutant in reports}
    assert any(report is not None and not report.ok for report in reports.values())
    assert {name: complaint for name, complaint in complaints.items() if complaint} == {}


@each_subject
def test_the_lists_name_only_mutants_that_exist(subject):
    names = [mutant.name for mutant in mutants(subject.solution)]
    parts = [part for parts in subject.listed.get("hints", {}).values() for part in parts]
    assert [name for name in subject.equivalents if name not in names] == []
    assert [part for part in parts if not any(part in name for name in names)] == []
    assert all(len(part) > 5 for part in parts), "So short a part would match any mutant."
