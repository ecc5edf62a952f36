"""Telling the user that his scenario is not played under the latest rules."""

import typer

from gettysburg.scenario.model import Scenario
from gettysburg.scenario.revisions import LATEST
from gettysburg.text.catalogue import say


def tell_if_older(scenario: Scenario) -> Scenario:
    if (revision := scenario.ruleset.revision) < LATEST:
        typer.echo(f"{scenario.name}: {say('en', 'revision.scenario', revision=revision)}", err=True)
    return scenario
