import pygame

from game.rules.splash import HouseRules
from tests.ui.couch import Couch


def labelled(couch, label):
    return [widget for widget in couch.focus.widgets if widget.label == label]


def test_a_table_holds_two_to_six_players():
    couch = Couch()
    couch.keys.press()
    for _ in range(2):
        couch.keys.use(couch.button("Add a player"))
    assert (len(couch.scene.seats), labelled(couch, "Add a player")) == (6, [])
    for _ in range(4):
        couch.keys.use(couch.button(""))
    assert (len(couch.scene.seats), labelled(couch, "")) == (2, [])


def test_seats_and_house_rules_reach_the_game():
    couch = Couch()
    couch.keys.press()
    couch.mouse.use(couch.button("Seat", 1))
    couch.mouse.use(couch.button("House rules"))
    for rule in couch.focus.widgets[:2]:
        couch.mouse.use(rule)
    couch.keys.tap(pygame.K_ESCAPE)
    couch.mouse.use(couch.button("Start"))
    assert couch.match.view.house_rules == HouseRules(no_take_backs=True, whistle=False)
    assert [seat.kind for seat in couch.match.table.seats][:2] == ["human", "normal"]
