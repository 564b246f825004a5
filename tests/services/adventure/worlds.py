"""Small worlds for tests above the engine."""


def world_xml(*rooms, title="Test"):
    return f'<world format="1" title="{title}" start="hall">{"".join(rooms)}</world>'.encode()


def room(room_id, *parts, description="Bare.", **exits):
    ways = "".join(f'<exit direction="{direction}" to="{to}"/>' for direction, to in exits.items())
    head = f'<room id="{room_id}" name="{room_id.title()}"><description>{description}</description>'
    return f"{head}{ways}{''.join(parts)}</room>"


def item(item_id, name=None):
    return f'<item id="{item_id}" name="{name or item_id}"/>'


HALL, ATTIC = room("hall", item("lamp"), up="attic"), room("attic", down="hall")
HOUSE = world_xml(HALL, ATTIC)
