"""Indexes over a world's rules: which of them do what, and which parts of a game they look at."""

from collections import defaultdict

from engines.adventure.model import script
from engines.adventure.model.world import World

Site = tuple[int, ...]
"""Where an effect stands: its rule's index, then a position and a side (1 for then) for each branch."""

# Overlooking a rule that stands in another's way only makes the analysis more hopeful, so these are safe.
_MAX_BLOCKERS = 16
_MAX_BLOCKER_FILTERS = 32


class RuleIndex:
    def __init__(self, world: World) -> None:
        self.world = world
        self.branches: dict[Site, script.Condition] = {}
        self.setters: dict[tuple[str, str, bool], list[Site]] = defaultdict(list)
        self.counting: dict[str, list[tuple[Site, script.Add | script.SetFact]]] = defaultdict(list)
        self.moves: dict[str, dict[str, list[Site]]] = defaultdict(lambda: defaultdict(list))
        self.teleports: dict[str, list[Site]] = defaultdict(list)
        self.endings: list[tuple[Site, script.End]] = []
        self.anchored: dict[str, list[int]] = defaultdict(list)
        """The rules of each room and item, and under "" the world's."""
        self.active: set[int] = set()
        """The rules that do more than talk."""
        self.wanders = False
        """Whether an action can begin in one room and be carried out in another."""
        self._blockers: dict[str, list[int]] = defaultdict(list)
        for index, rule in enumerate(world.rules):
            self._index_rule(index, rule)
        self.tests = world.story_conditions
        self.located = {part.item for part in self.tests if isinstance(part, script.Within)}
        self.wins = [site for site, end in self.endings if end.ending == "won"]

    def _index_rule(self, index: int, rule: script.Rule) -> None:
        self._index_effects((index,), rule.effects)
        effects = list(script.walk_effects(rule.effects))
        if not all(isinstance(effect, script.Say | script.Branch) for effect in effects):
            self.active.add(index)
        self.wanders |= rule.continues and any(isinstance(effect, script.Teleport) for effect in effects)
        blocks = rule.timing == "before" and not rule.continues
        blocks &= sum(map(len, (*_filters(rule), rule.exceptions))) <= _MAX_BLOCKER_FILTERS
        for anchor in rule.anchors:
            self.anchored[anchor].append(index)
            if blocks and len(self._blockers[anchor]) < _MAX_BLOCKERS:
                self._blockers[anchor].append(index)

    def _index_effects(self, site: Site, effects: tuple[script.Effect, ...]) -> None:
        for position, effect in enumerate(effects):
            match effect:
                case script.Branch(condition, then, otherwise):
                    self.branches[*site, position] = condition
                    self._index_effects((*site, position, 1), then)
                    self._index_effects((*site, position, 0), otherwise)
                case script.Add(counter) | script.SetFact("counter", counter):
                    self.counting[counter].append((site, effect))
                case script.SetFact():
                    self._index_fact(site, effect)
                case script.Award():
                    self.setters["points", effect.id, True].append(site)
                case script.MoveItem(item, holder):
                    self.moves[item][holder].append(site)
                case script.Teleport(room):
                    self.teleports[room].append(site)
                case script.End():
                    self.endings.append((site, effect))

    def _index_fact(self, site: Site, effect: script.SetFact) -> None:
        self.setters[effect.kind, effect.subject, bool(effect.value)].append(site)
        if effect.value and effect.kind in ("open", "locked"):
            self.setters["locked" if effect.kind == "open" else "open", effect.subject, False].append(site)
        elif effect.value and effect.kind == "worn":
            self.moves[effect.subject][script.PLAYER].append(site)

    def blockers(self, rule: script.Rule, position: int) -> list[int]:
        """Return the <before> rules ahead of `position` that answer everything that `rule` does."""
        anchors = dict.fromkeys((rule.room, *rule.nouns[:1], *rule.seconds[:1], ""))
        ahead = (index for anchor in anchors for index in self._blockers.get(anchor, ()) if index < position)
        return [index for index in ahead if _covers(self.world.rules[index], rule)]

    def runs_once(self, index: int) -> bool:
        """Return whether a rule begins by setting a flag that it needs unset and that nothing clears."""
        rule = self.world.rules[index]
        match rule.condition, rule.effects[:1]:
            case script.AllOf((script.Not(script.Fact("flag", tested)), *_)), (
                script.SetFact("flag", flag, 1),
            ):
                return tested == flag and ("flag", flag, False) not in self.setters
        return False

    def idle_facts(self) -> set[str]:
        """Return the flags and points that nothing depends on."""
        idle = {script.fact_key("flag", flag) for flag in self.world.flags}
        if not any(isinstance(part, script.Compare) and part.counter == "score" for part in self.tests):
            idle |= {script.fact_key("points", award) for award in self.world.awards}
        return idle - {
            script.fact_key(part.kind, part.subject) for part in self.tests if isinstance(part, script.Fact)
        }

    def clocks(self, *, falling: bool = False) -> set[str]:
        """Return the counters, by `fact_key`, that change as the player walks about. Only a guide."""
        return {
            script.fact_key("counter", counter)
            for counter, effects in self.counting.items()
            for site, effect in effects
            if _ticks(self.world.rules[site[0]])
            and (not falling or (isinstance(effect, script.Add) and effect.amount < 0))
        }

    def props(self) -> set[str]:
        """Return the items that the story seems to turn on. Only a guide: no proof may rest on it."""
        props = {*self.located, *(part.subject for part in self.tests if isinstance(part, script.Fact))}
        for index in self.active:
            props.update(self.world.rules[index].nouns, self.world.rules[index].seconds)
        for item in self.world.items.values():
            props.add(item.key)
            if self.can_shine(item.id):
                props.add(item.id)
        return props

    def can_shine(self, item: str) -> bool:
        lit = script.fact_key("lit", item) in self.world.first_facts or ("lit", item, True) in self.setters
        return lit or self.world.items[item].lightable


def _ticks(rule: script.Rule) -> bool:
    return not rule.nouns and (not rule.verbs or "go" in rule.verbs)


def _filters(rule: script.Rule) -> tuple[tuple[str, ...], ...]:
    return rule.verbs, rule.nouns, rule.seconds, rule.directions, rule.topics


def _covers(wide: script.Rule, narrow: script.Rule) -> bool:
    # A rule without verbs is not asked about the steps that the game takes unasked.
    if wide.room not in ("", narrow.room) or (narrow.verbs and not wide.verbs):
        return False
    if wide.exceptions and wide.exceptions != narrow.exceptions:
        return False
    return all(
        not allowed or (asked and all(value in allowed for value in asked))
        for allowed, asked in zip(_filters(wide), _filters(narrow), strict=True)
    )
