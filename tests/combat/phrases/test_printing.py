"""Whatever is printed reads back as the same."""

import pytest
from hypothesis import given, reject

from bot.combat.abilities.predicates import condition
from bot.combat.abilities.triggers import heading
from bot.combat.phrases import options, printing
from bot.combat.phrases.abilities import read_action
from bot.combat.phrases.durations import parse_duration
from bot.combat.phrases.effects import parse_effects, parse_rule
from bot.combat.phrases.predicates import parse_condition
from bot.combat.phrases.triggers import parse_triggers
from bot.combat.phrases.uses import parse_uses
from bot.errors import Refusal
from bot.systems.pf2e.affliction_phrase import parse_with_afflictions
from tests.combat.phrases import strategies


def accepted(parse, text):
    """Some of what is typed at random makes no sense, such as damage with a duration."""
    try:
        return parse(text)
    except Refusal:
        reject()


@given(strategies.predicates)
def test_conditions(predicate):
    assert parse_condition(condition(predicate).lower()) == predicate


@given(strategies.triggers)
def test_triggers(triggers):
    assert parse_triggers("; ".join(map(str, triggers))) == triggers
    assert parse_triggers(heading(triggers)) == triggers


@given(strategies.durations)
def test_durations(duration):
    assert parse_duration(printing.duration(duration)) == duration


@given(strategies.limits, strategies.costs, strategies.ranges, strategies.areas, strategies.scalings)
def test_options(limit, cost, reach, area, scaling):
    assert parse_uses(str(limit)) == limit
    assert options.parse_cost(str(cost)) == cost
    assert options.parse_range(str(reach)) == reach
    assert options.parse_area(str(area)) == area
    assert options.parse_scaling("; ".join(map(str, scaling))) == scaling


@given(strategies.clauses)
def test_clauses(text):
    clauses = accepted(parse_effects, text)
    assert parse_effects(printing.clauses(clauses)) == clauses


@given(strategies.rules)
def test_rules(text):
    rule = accepted(parse_rule, text)
    assert parse_rule(printing.feature(rule)) == rule


@given(strategies.actions)
def test_actions(action):
    ability = accepted(lambda typed: read_action(typed, parse_effects), action)
    assert read_action(printing.action(ability), parse_effects) == ability


@pytest.mark.parametrize(
    "text",
    [
        "arsenic",
        "natural 1-5: venom: fort 16, max 6 rounds, 1d4 poison / 1d6 poison and clumsy 1 (1 round)",
        "temp hp 5; crit: Bog Rot (disease, virulent): DC 22 Fortitude; Stage 1 sickened 1 (1 day); push 10 ft",
    ],
)
def test_afflictions(text):
    clauses = parse_with_afflictions(text)
    assert any(effect.state.phrase() for clause in clauses for effect in clause.effects)
    assert parse_with_afflictions(printing.clauses(clauses)) == clauses
