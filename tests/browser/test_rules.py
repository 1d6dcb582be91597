import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE


@pytest.mark.both_editions
def test_an_anchor_opens_on_its_rule_and_the_lab_leads_back_to_it(new_learner):
    learner = new_learner(viewport=PHONE).open("/learn").go("./rules#chain-order")
    title = learner.find("#chain-order h2")
    expect(title).to_be_in_viewport()
    expect(learner.find(".p-rule[data-anchored]")).to_have_id("chain-order")
    learner.tap(learner.find("#chain-order .p-button"))
    learner.tap("Back to the rule")
    expect(title).to_be_in_viewport()
    learner.page.go_back()
    learner.page.go_back()
    learner.page.go_back()
    expect(learner.find("h1")).to_have_text("Learn Pore")


def test_search_and_the_chapters_are_in_reach_at_the_foot_of_a_chapter(new_learner):
    learner = new_learner(viewport=PHONE).open("/rules#worthless-set")
    expect(learner.find("#worthless-set h2")).to_be_in_viewport()
    expect(learner.find(".p-rules-finder")).to_be_in_viewport(ratio=1)
    learner.tap("Chapters")
    learner.tap("Barking")
    expect(learner.find("h1")).to_be_in_viewport()
    learner.find(".p-rules-finder input").fill("Forests")
    learner.page.keyboard.press("Enter")
    expect(learner.find(".p-rule h2").first).to_have_text("Into the forest")
