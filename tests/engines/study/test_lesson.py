from engines.study.deck import Deck, Flashcard
from engines.study.lesson import StepKind, plan_lesson
from engines.study.starters import starter_deck

DECK = starter_deck("spanish")
IDS = list(DECK.places)


def plan(due_days, deck=DECK, seed=1, **options):
    return plan_lesson(deck, due_days, 100, seed, turned=False, **options)


def test_new_cards_are_picked_in_fives_and_then_typed():
    steps = plan({}).steps
    assert [step.kind for step in steps] == ([StepKind.NEW] * 5 + [StepKind.CHECK] * 5) * 2
    assert [step.card for step in steps if step.kind is StepKind.NEW] == IDS[:10]


def test_the_longest_overdue_come_first_and_hold_back_new_cards():
    lesson = plan({card: 100 - n for n, card in enumerate(IDS[:20])} | {IDS[20]: 101, 12345: 0})
    assert {step.card for step in lesson.steps} == set(IDS[5:20])
    assert lesson.due == 20


def test_a_missed_card_comes_once_more():
    lesson = plan({IDS[0]: 100}, only=[IDS[0], 12345])
    for left in (1, 0):
        question = lesson.question(DECK)
        lesson = lesson.after(question, lesson.mark(DECK, question, ["wrong"]))
        assert (len(lesson.steps), lesson.due) == (left, 0)


def test_exactly_one_option_is_right_and_it_stands_anywhere():
    pairs = ("Auto=car", "Wagen=car", "Auto/Karre=banger", "Haus=house", "Baum=tree", "Tür=door")
    deck = Deck(Flashcard(*pair.split("=")) for pair in pairs)
    options = [plan({}, deck, seed).question(deck).options for seed in range(30)]
    assert {frozenset(each) for each in options} == {frozenset({"Auto", "Haus", "Baum", "Tür"})}
    assert {each.index("Auto") for each in options} == {0, 1, 2, 3}


def test_an_answer_too_long_to_type_is_always_picked():
    deck = Deck(
        [Flashcard("a body of ice and dust that goes round the sun", "comet"), Flashcard("a sun", "star")]
    )
    assert len(plan({deck.cards[0].id: 0}, deck).question(deck).options) == 2
