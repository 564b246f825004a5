"""What a card or a form holds, as values. `renderer` alone knows Discord's format for them."""

from cogs.kit.layout.parts import (
    Beside,
    Divider,
    Field,
    File,
    Form,
    Heading,
    Image,
    Part,
    Portrait,
    Prose,
    Row,
    Small,
    Text,
)
