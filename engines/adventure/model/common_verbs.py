"""Verbs that players often try and few stories need. Each only replies, until a rule gives it work."""

from typing import NamedTuple

from engines.common.messages import NOTHING, Message, msg


class CommonVerb(NamedTuple):
    """How a verb is typed, and what it says. A reply may name the `{noun}` and the `{second}`."""

    patterns: str
    reply: Message = NOTHING
    reply_alone: Message = NOTHING
    """For when it is typed without a noun."""


COMMON_VERBS = {
    # With no rule to answer them, these two are `search`.
    "look-under": CommonVerb("look/l/search/check under/underneath/beneath/below {noun}"),
    "look-behind": CommonVerb("look/l/search/check behind {noun}"),
    "look-up": CommonVerb(
        "look/l up/upwards/above/overhead", reply_alone=msg("You see nothing unusual above you.")
    ),
    "consult": CommonVerb(
        "consult {noun} about/on/for {topic}, consult {noun}, look/l up {topic} in {noun}, "
        "read about {topic} in {noun}",
        msg("You find nothing about that in {noun}."),
    ),
    "put-under": CommonVerb(
        "put/place/slide/push/hide {noun} under/underneath/beneath/behind {second}",
        msg("There is nothing to gain by tucking {noun} away there."),
    ),
    "set-to": CommonVerb(
        "set/adjust {noun}, set/turn/adjust/change {noun} to {topic}",
        msg("You can't set {noun} to anything."),
    ),
    "show": CommonVerb(
        "show/display/present {noun} to {second}, show {second} {noun}",
        msg("Showing {noun} to {second} gets no response."),
    ),
    "throw": CommonVerb(
        "throw/toss/hurl {noun}, throw/toss/hurl {noun} at/to/in/into/on/onto/over/through {second}",
        msg("You think better of throwing {noun}."),
    ),
    "yes": CommonVerb("yes/y/yeah/yep/ok/okay/sure/nod", reply_alone=msg("You sound sure of it.")),
    "no": CommonVerb("no/nope/nah", reply_alone=msg("You sound doubtful.")),
    "stand": CommonVerb(
        "stand, stand/get up, stand on/in {noun}",
        msg("Standing on {noun} would get you nowhere."),
        msg("You are on your feet."),
    ),
    "sit": CommonVerb(
        "sit/lie/kneel, sit/lie/lay/kneel down, sit/lie/lay on/in/at {noun}, "
        "sit/lie/lay down on/in/at {noun}",
        msg("You decide against settling on {noun}."),
        msg("You rest for a moment, then get up again."),
    ),
    "jump": CommonVerb(
        "jump/leap/hop, jump/leap up/down, jump/leap/hop over/on/onto/off/in/into/across/from {noun}",
        msg("Jumping there would get you nowhere."),
        msg("You jump, and land where you were."),
    ),
    "shoot": CommonVerb(
        "shoot/fire {noun}, shoot/fire at {noun}, shoot {noun} with {second}",
        msg("Shooting won't help here."),
    ),
    "cut": CommonVerb(
        "cut/slice/chop/slash/tear/rip {noun}, cut/slice/chop/slash {noun} with/using {second}",
        msg("Cutting {noun} would only do damage."),
    ),
    "kiss": CommonVerb("kiss/hug/embrace {noun}", msg("This is not the moment for affection.")),
    "sing": CommonVerb(
        "sing/hum/whistle, sing/hum/whistle {topic}, sing to {noun}",
        msg("Your song gets no applause."),
        msg("You manage a few bars."),
    ),
    "play": CommonVerb("play {noun}, play with/on {noun}", msg("You get no entertainment out of {noun}.")),
    "tie": CommonVerb(
        "tie/knot/bind {noun}, tie up {noun}, tie/bind {noun} to/with/on/around {second}",
        msg("There is nothing to gain by tying {noun}."),
    ),
    "attach": CommonVerb(
        "attach/fasten/connect/fix/join/plug {noun} to/on/onto/with/in/into {second}",
        msg("You can't attach {noun} to {second}."),
    ),
    "dig": CommonVerb(
        "dig, dig {noun}, dig in/up/under/with {noun}, dig {noun} with {second}, dig in {noun} with {second}",
        msg("Digging would turn up nothing."),
        msg("Digging here would turn up nothing."),
    ),
    "sleep": CommonVerb(
        "sleep/nap/rest, go to sleep/bed, sleep/nap/rest in/on {noun}",
        msg("This is no time to sleep."),
        msg("This is no time to sleep."),
    ),
    "wake": CommonVerb(
        "wake/awake, wake up, wake/awaken/rouse {noun}, wake up {noun}",
        msg("You can't wake {noun}."),
        msg("You are wide awake."),
    ),
    "pour": CommonVerb(
        "pour/empty/spill {noun}, pour/empty out {noun}, pour/empty {noun} in/into/on/onto/over {second}",
        msg("You can't pour {noun} out."),
    ),
    "fill": CommonVerb("fill {noun}, fill {noun} with/from/at {second}", msg("You can't fill {noun} here.")),
    "buy": CommonVerb(
        "buy/purchase {noun}, buy/purchase {noun} from/with {second}, pay for {noun}",
        msg("Nobody is selling {noun}."),
    ),
    "wave": CommonVerb(
        "wave, wave/swing/shake {noun}, wave at/to {noun}, wave/swing {noun} at {second}",
        msg("Nothing comes of it."),
        msg("You wave."),
    ),
    "dance": CommonVerb(
        "dance/waltz/jig, dance/waltz with/to {noun}",
        msg("You take a turn or two, mostly by yourself."),
        msg("You dance a few steps, and stop while you are ahead."),
    ),
    "bow": CommonVerb(
        "bow/curtsy/salute, bow/curtsy/nod to/at/before {noun}, salute {noun}, pay my respects",
        msg("You pay your respects to {noun}."),
        msg("You pay your respects."),
    ),
    "clap": CommonVerb(
        "clap/applaud/cheer, clap hands, clap my hands, applaud {noun}, clap/cheer for {noun}",
        msg("You applaud {noun}."),
        msg("You clap. It dies away."),
    ),
    "pray": CommonVerb("pray, pray to/at {noun}", msg("No answer comes."), msg("No answer comes.")),
    "burn": CommonVerb(
        "burn/ignite/melt {noun}, burn/ignite/melt {noun} with/in/using {second}, set fire to {noun}, "
        "set {noun} on fire",
        msg("You think better of burning {noun}."),
    ),
    "clean": CommonVerb(
        "clean/wash/wipe/polish/dust/scrub {noun}, clean/wash/wipe/polish {noun} with/in/using {second}",
        msg("Cleaning {noun} makes no difference."),
    ),
    "think": CommonVerb(
        "think/ponder/remember, think about/of {topic}, remember/ponder {topic}",
        reply_alone=msg('Nothing new comes to mind. A "hint" might help.'),
    ),
    "send": CommonVerb("send/mail/post/wire {topic}", reply_alone=msg("You have no way to send that.")),
    "write": CommonVerb(
        "write/draw/scribble, write/draw/scribble/carve {topic}",
        reply_alone=msg("You decide not to leave your mark here."),
    ),
    "pay": CommonVerb(
        "pay/tip/bribe, pay/tip/bribe {topic}", reply_alone=msg("Money won't settle anything here.")
    ),
    "order": CommonVerb("order/rent/book {topic}", reply_alone=msg("Nobody takes your order.")),
    "feed": CommonVerb("feed {noun}", msg("Try giving {noun} something.")),
    "repair": CommonVerb("repair/mend/fix {noun}", msg("You see no way to mend {noun}.")),
    "ride": CommonVerb("ride/drive/board {noun}", msg("You won't get anywhere on {noun}.")),
    "goodbye": CommonVerb("goodbye/bye/farewell", reply_alone=msg("You take your leave.")),
    # The game words these two from the world and the player.
    "about": CommonVerb("about/credits/info/author/version"),
    "examine-self": CommonVerb(
        "examine/x/inspect/check/look/l me/myself/self/yourself, look/l at me/myself/self/yourself, who am i"
    ),
    "follow": CommonVerb("follow/chase {noun}", msg("There is no need to follow {noun} anywhere.")),
}
