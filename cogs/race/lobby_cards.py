"""A lobby's card, while it is open and once it is called off."""

from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import MENU_LENGTH, Control, button, custom_id, menu
from cogs.kit.layout import Heading, Row, Small, Text
from cogs.race.cards import legend, name_list
from engines.common.messages import msg, plural
from engines.race import view
from services.race import Ending, Lobby

NO_CLUES = "/"
"""A menu's value that is no deck's name."""


def lobby_card(lobby: Lobby) -> Card:
    """Join stands where Rematch and New lobby do, so that a second tap on either changes nothing."""
    if lobby.called_off:
        return _closed_card(lobby.called_off)
    options, names = lobby.options, list(lobby.members.values())
    if options.quiet:
        how = msg("Quiet is on: the chat is only talk. Shoot with the Fire button or /fire.")
    elif options.has_clues:
        how = msg("Type an answer, or press Fire.")
    else:
        how = msg("Type a ship's word, or press Fire. With Quiet on, the chat does not shoot.")
    return Card.of(
        Heading(msg("🚀 Who wants to race?")),
        Small(text.plain(view.settings(options.rules(), options.words)), how, legend(options.rules())),
        Text(text.bold(plural("{count} racer", "{count} racers", len(names))), name_list(names)),
        Text(
            msg(
                "It starts {when}, or when {host} says.",
                when=f"<t:{lobby.starts_at:.0f}:R>",
                host=text.name(lobby.host.name),
            )
        ),
        Row(_clue_menu(lobby)) if lobby.decks else None,
        Row(
            button(msg("Join"), "race-join", lobby.id, main=True),
            button(msg("Leave"), "race-leave", lobby.id),
            button(msg("Start now"), "race-go", lobby.id),
        ),
        Row(
            button(
                msg("Quiet: on") if options.quiet else msg("Quiet: off"),
                "race-quiet",
                lobby.id,
                int(not options.quiet),
            ),
            button(msg("Cancel"), "race-cancel", lobby.id),
        ),
        tone=Tone.PLAYING,
        shared=True,
    )


def _clue_menu(lobby: Lobby) -> Control:
    decks = {name: msg("Clues: {deck}", deck=name) for name in lobby.decks[: MENU_LENGTH - 1]}
    chosen = lobby.vocabulary.name if lobby.options.has_clues else NO_CLUES
    plain = {NO_CLUES: msg("No clues: type the words you see")}
    return menu(custom_id("race-clues", lobby.id), plain | decks, msg("Choose a deck"), chosen)


def _closed_card(why: Ending) -> Card:
    shutdown = msg("The bot is shutting down, so this race is called off.")
    return Card.of(
        Text(shutdown if why is Ending.SHUTDOWN else msg("This race was called off.")),
        Row(button(msg("New lobby"), "race-lobby")),
        Row(button(msg("More games"), "help")),
        shared=True,
    )
