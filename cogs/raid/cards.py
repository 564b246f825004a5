"""The boss's card, a blow, the fall, and the rules."""

from collections.abc import Sequence

from cogs.kit import art, text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import Control, button
from cogs.kit.layout import Beside, Divider, Heading, Part, Portrait, Row, Small, Text
from engines.common.messages import NOTHING, Message, Wording, compose, join, msg, plural
from engines.raid import riddle, rules
from engines.raid.rules import Raid, Strike
from engines.season.points import MEDALS
from services.leaderboard.boards import RAID, GameKind
from services.modes import modes_of
from services.raid import Blow, Fall, RaidView

_SIGNS = {Strike.FIGHT: "⚔️", Strike.RACE: "🚀", Strike.TALE: "📜"}
_LABELS = {Strike.FIGHT: msg("Fight"), Strike.RACE: msg("Race"), Strike.TALE: msg("Riddle")}
_WEAKNESSES = {
    Strike.FIGHT: msg("Weak today: ⚔️ **fights** deal ×{factor}"),
    Strike.RACE: msg("Weak today: 🚀 **races** deal ×{factor}"),
    Strike.TALE: msg("Weak today: 📜 **riddles** deal ×{factor}"),
}
_HOW_TO_STRIKE = msg("Fell it together. Each of you strikes three times a day: a fight, a race and a riddle.")
_NAME_LENGTH = 16
_STRIKERS_NAMED = 5


def raid_card(view: RaidView, *news: Part | None, private: bool) -> Card:
    """Draw the boss, under any `news`. Only a private card shows the reader's own strikes."""
    raid, leaders = view.raid, _leaders(view, private=private)
    return Card.of(
        *news,
        Divider() if news else None,
        boss_part(raid, text.bold(raid.title), _italic(raid.mood)),
        Text(health(raid), weakness(view.weak_to)),
        Small(
            join(" · ", [_raiders(raid), msg("It escapes {when}", when=f"<t:{view.ends_at}:R>")]),
            _felled(view),
        ),
        *((Divider(), Text(*leaders)) if leaders else ()),
        _own_strikes(view) if private else Small(_HOW_TO_STRIKE),
        *_controls(view, private=private),
        tone=Tone.PLAYING,
        private=private,
        shared=not private,
    )


def boss_part(raid: Raid, *lines: Message | None) -> Beside:
    return Beside(Portrait(raid.boss.picture, raid.title), *lines)


def health(raid: Raid) -> Message:
    return join(" ", [art.hp_bar(raid.hp, raid.max_hp), msg("**{hp:,}** HP", hp=raid.hp)])


def weakness(weak_to: Strike) -> Message:
    return _WEAKNESSES[weak_to].format(factor=rules.WEAKNESS_FACTOR)


def blow_lines(blow: Blow) -> tuple[Message, ...]:
    """Return the lines that tell a raider of their own strike."""
    hit = msg("💥 {damage:,} damage!") if blow.raid.hp else msg("💥 {damage:,} damage: the last blow!")
    bonuses = (
        msg("Weak spot ×{factor}", factor=rules.WEAKNESS_FACTOR) if blow.hit_weakness else None,
        msg("All three today +{bonus}", bonus=rules.TRIPLE_BONUS) if blow.is_triple else None,
    )
    news = text.small(join(" · ", bonuses)), _growth([blow]), _succession(blow), text.small(blow.late_note)
    return text.bold(hit.format(damage=blow.damage)), *news, *(text.bold(won.trophy) for won in blow.earned)


def strike_lines(blows: Sequence[Blow]) -> list[Message]:
    """Return the lines that tell a group who struck, for how much, and what became of the boss."""
    if not blows:
        return []
    raid = blows[-1].risen or blows[-1].raid
    hardest = sorted(blows, key=lambda blow: -blow.damage)
    named, others = hardest[:_STRIKERS_NAMED], hardest[_STRIKERS_NAMED:]
    lines: list[Message] = [
        msg(
            "💥 **{name}** struck the raid's boss for {damage:,}.",
            name=short_name(blow.raider_name),
            damage=blow.damage,
        )
        if blow is named[0]
        else msg(
            "💥 **{name}** struck for {damage:,}.", name=short_name(blow.raider_name), damage=blow.damage
        )
        for blow in named
    ]
    if others:
        lines.append(
            plural(
                "💥 {count} more struck for {damage:,}.",
                "💥 {count} more struck for {damage:,} in all.",
                len(others),
                damage=sum(blow.damage for blow in others),
            )
        )
    lines += [_growth(blows), *map(_succession, blows)]
    lines += [
        join(" · ", [short_name(blow.raider_name), won.trophy]) for blow in named for won in blow.earned
    ]
    return [*filter(None, lines), msg("{boss} has {hp:,} HP left.", boss=raid.title, hp=raid.hp)]


def passing_card(blow: Blow, how: Message) -> Card:
    """Return a blow on its own, such as one that came of an adventure."""
    return Card.of(
        boss_part(blow.risen or blow.raid, how, *blow_lines(blow)),
        Text(health(blow.risen or blow.raid)),
        Row(button(msg("See the raid"), "raid-mine")),
        tone=Tone.WON,
        private=True,
    )


def fall_card(fall: Fall) -> Card:
    boss = fall.raid.boss
    slayer = msg("Last blow: **{name}**", name=short_name(fall.slayer)) if fall.slayer else None
    dealt = [damage for _, damage in fall.leaders]
    leaders = (
        _leader(MEDALS[dealt.index(damage)], name, msg("{damage:,} damage", damage=damage))
        for name, damage in fall.leaders
    )
    return Card.of(
        Heading(msg("🏆 {boss} has fallen!", boss=fall.raid.title)),
        boss_part(fall.raid, _italic(boss.lines.fallen), slayer),
        Text(text.small(msg("This week's damage")), *leaders),
        Text(
            msg(
                "All who struck it win the **{trophy}** and {xp} XP.",
                trophy=fall.raid.trophy,
                xp=fall.raid.experience,
            )
        ),
        Divider(),
        boss_part(
            fall.risen,
            msg("**{boss}** rises, with a better trophy.", boss=fall.risen.title),
            health(fall.risen),
        ),
        Row(button(msg("Raid"), "raid-mine", main=True), _board(), button(msg("Profile"), "profile")),
        tone=Tone.WON,
        shared=True,
    )


def rules_card() -> Card:
    full = rules.FULL_POWER
    return Card.of(
        Heading(msg("How the raid works")),
        Text(msg("Fell the boss by Sunday night, with three strikes each a day:")),
        Divider(),
        Text(
            msg("⚔️ **Fight** its minion: up to {full} damage, by the HP that you keep.", full=full),
            msg(
                "🚀 **Race** and score {hits} hits or more: up to {full}.",
                hits=rules.RACE_MIN_KILLS,
                full=full,
            ),
            msg(
                "📜 **Riddle**: {first} at the first try. Or beat your best score in an adventure: {full}.",
                first=riddle.POWERS[0],
                full=full,
            ),
        ),
        Divider(),
        Text(
            msg(
                "The day's weakness deals ×{factor}, and your third strike +{bonus}. "
                "If the boss falls, all who struck it win its trophy and XP, and a tougher one rises.",
                factor=rules.WEAKNESS_FACTOR,
                bonus=rules.TRIPLE_BONUS,
            )
        ),
        Small(msg("The boss is sized to this server, and gains HP for each extra raider.")),
        Row(button(msg("Back to the raid"), "raid-back")),
        private=True,
    )


def short_name(name: Wording) -> Message:
    return text.name(text.shorten(name, _NAME_LENGTH))


def _growth(blows: Sequence[Blow]) -> Message:
    grown = [blow.grown_by for blow in blows if blow.grown_by]
    if not grown:
        return NOTHING
    return text.small(
        plural(
            "The boss grew by {hp:,} HP, since {count} new raider joined.",
            "The boss grew by {hp:,} HP, since {count} new raiders joined.",
            len(grown),
            hp=sum(grown),
        )
    )


def _italic(line: Message) -> Message:
    return compose("*{}*".format, line)


def _succession(blow: Blow) -> Message:
    if blow.risen is None:
        return NOTHING
    return msg("{boss} has fallen, and a tougher boss rises.", boss=blow.raid.title)


def _felled(view: RaidView) -> Message:
    pictures = " ".join(art.emoji(raid.boss.picture) for raid in view.felled)
    return msg("Felled this week: {bosses}", bosses=pictures) if pictures else NOTHING


def _raiders(raid: Raid) -> Message:
    return plural("{count:,} raider", "{count:,} raiders", raid.raiders) if raid.raiders else NOTHING


def _leader(rank: str, name: Wording, figure: Message) -> Message:
    return join(" ", [rank, join(" · ", [text.bold(short_name(name)), figure])])


def _leaders(view: RaidView, *, private: bool) -> list[Message]:
    page = view.leaders
    lines = [_leader(MEDALS[line.place - 1], line.name, line.figure) for line in page.lines]
    if private and page.own and page.own not in page.lines:
        lines.append(_leader(f"{page.own.place}\\.", page.own.name, page.own.figure))
    if lines or view.raid.raiders:  # the raiders may all have been erased or taken off the board
        return lines
    return [msg("Nobody has dared yet. Strike first!")]


def _own_strikes(view: RaidView) -> Small:
    if not view.spent:
        return Small(msg("You have three strikes today: a fight, a race, and a riddle or an adventure."))
    made = " · ".join(f"{_SIGNS[kind]} {view.landed.get(kind, '✓')}" for kind in Strike if kind in view.spent)
    hint = None
    if len(view.spent) == len(Strike):
        hint = msg("New strikes {when}", when=f"<t:{view.day_ends_at}:R>")
    elif rules.is_triple(view.landed):
        hint = msg("Your third strike deals +{bonus}", bonus=rules.TRIPLE_BONUS)
    return Small(msg("Your damage today: {strikes}", strikes=made), hint)


def _controls(view: RaidView, *, private: bool) -> list[Row]:
    spent = view.spent if private else ()
    presses = {
        Strike.FIGHT: "raid-fight",
        Strike.RACE: modes_of(GameKind.RACE)[0].press,
        Strike.TALE: "raid-riddle",
    }
    strikes = (
        button(_LABELS[kind], press, emoji=_SIGNS[kind], main=kind is view.weak_to, disabled=kind in spent)
        for kind, press in presses.items()
    )
    adventure = button(msg("Adventure"), modes_of(GameKind.ADVENTURE)[0].press)
    return [Row(*strikes), Row(adventure, _board(), button(msg("Rules"), "raid-rules"))]


def _board() -> Control:
    return button(msg("Board"), "leaderboard-week", RAID.tag)
