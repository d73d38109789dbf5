"""The shape of each quiz, and the trace questions against an oracle."""

import re
from collections import Counter

import pytest

from boggle_edu import InputError, quiz
from boggle_edu.course.questions.bank import (
    LESSONS,
    TRACES,
    questions_for,
    written_questions,
)
from boggle_edu.course.questions.markup import answer_html, inline, question_html

from course.questions.trace_oracle import answer

WRITTEN = [question for lesson in LESSONS for question in written_questions(lesson)]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_quiz_has_a_cost_in_code_and_reaches_back(lesson):
    questions = questions_for(lesson)
    by_kind = {question.kind: question for question in questions}
    assert len(questions) in (3, 4)
    assert by_kind["cost"].code
    if lesson > 0:
        # The lessons beyond the board need only the course, and trees only lesson 2.
        limit = 3 if lesson == 15 else 9 if lesson >= 12 else lesson
        assert by_kind["recall"].recalls in range(limit)


def test_names_are_unique_and_each_choice_has_its_own_reply():
    names = [each.name for each in (*WRITTEN, *TRACES)]
    assert len(set(names)) == len(names)
    for question in WRITTEN:
        texts, replies = zip(*question.choices, strict=True)
        assert len(set(texts)) == len(set(replies)) == len(texts) in (3, 4)


def test_neither_length_nor_place_gives_the_answer_away():
    def lead(question):
        return len(question.right.text) - max(len(c.text) for c in question.wrong)

    def is_shortest(question):
        return all(len(question.right.text) < len(c.text) for c in question.wrong)

    assert max(map(lead, WRITTEN)) <= 5
    assert sum(lead(question) > 0 for question in WRITTEN) <= len(WRITTEN) / 4
    assert sum(map(is_shortest, WRITTEN)) <= len(WRITTEN) / 4
    asked = [question for lesson in LESSONS for question in questions_for(lesson)]
    places = Counter(question.choices.index(question.right) for question in asked)
    assert max(places.values()) < 0.4 * len(asked)


@pytest.mark.parametrize("trace", TRACES, ids=lambda trace: trace.name)
@pytest.mark.parametrize("seeds", [12, pytest.param(100, marks=pytest.mark.slow)])
def test_a_trace_has_the_oracles_answer_and_varies(trace, seeds):
    questions = [trace.question(seed) for seed in range(seeds)]
    for each in questions:
        assert each.right.text == answer(trace.name, each.text, each.subject), each
        assert len({choice.text for choice in each.choices}) == 4
    assert len({question.right.text for question in questions}) > 2
    assert len({question_html(question) for question in questions}) > 0.6 * seeds
    assert question_html(trace.question(0)) == question_html(questions[0])


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_stored_quiz_has_its_choices_and_no_reply(lesson):
    shown = quiz(lesson)
    forms, _ = shown._repr_mimebundle_()
    for question in shown.questions:
        for choice in question.choices:
            assert f"<li>{inline(choice.text)}</li>" in forms["text/html"]
            assert inline(choice.reply) not in str(forms)
            assert inline(choice.reply) in answer_html(question)


def test_a_slides_answer_has_the_letter_of_the_right_choice():
    for question in WRITTEN:
        choices = re.findall("<li>(.*?)</li>", question_html(question))
        letter = re.match("<p>✓ <strong>(.)", answer_html(question))[1]
        assert choices["ABCD".index(letter)] == inline(question.right.text)


def test_each_answer_to_a_trace_draws_one_more():
    shown = quiz(2)
    before = [len(place) for place in shown._places]
    shown._answers = [{"place": 0, "name": "print-after-the-call", "is_right": True}]
    shown._answers = [*shown._answers, {"place": 1, "name": "stack", "is_right": True}]
    assert [len(place) for place in shown._places] == [1, before[1] + 1, 1, 1]
    assert len({each["problem"] for each in shown._places[1]}) == before[1] + 1


@pytest.mark.parametrize("lesson", [-1, 16, "3", 3.0, True, None])
def test_a_lesson_that_does_not_exist_is_refused(lesson):
    with pytest.raises(InputError, match="from 0 to 15"):
        quiz(lesson)
