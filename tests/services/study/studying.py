"""Whole lessons, taken through the service."""

WEEK = """Spanish,English
el perro,dog
la mesa,table
levantarse,to get up
"¿cómo estás?",how are you?
el coche / el carro,car
el árbol,tree
la lus,light
el agua,water
"""


async def take_lesson(arcade, who, view, never_knows=()):
    """Answer every card, and wrongly those with these meanings. Return the marks."""
    marks = []
    while question := view.question:
        given = ["no idea" if card.meaning in never_knows else card.answer for card in question.cards]
        if options := question.options:
            given = (options.index(question.cards[0].answer) + (given == ["no idea"])) % len(options)
        view = await arcade.studies.answer(who, view.ticket, given)
        marks += view.marks
    return marks


async def study(arcade, who, deck, never_knows=()):
    return await take_lesson(arcade, who, await arcade.studies.start(who, deck), never_knows)
