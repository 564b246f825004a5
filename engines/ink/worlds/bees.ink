# title: Nobody Tell the Bees
# author: Tricade
# blurb: You are 40,000 bees in a suit, and somebody has bad news for you.
# endings: 8
# minutes: 15

/*
This file spoils the story. It runs: the morning, two of the four slips with Mrs. Voysey between them, Judith, the
crowd, the last hour, and the endings. `make stories` compiles it.

All the text between two choices goes on one phone card: at most 650 characters, or 900 for an ending. A choice's
result shares its card with the scene that follows. Nobody says "dead" or "died" until the bees are told.
*/

LIST head = guards, nurses, drones
LIST penny = (pending), born, kept_safe, thinking
LIST water = (standing), on_almshouses, on_clover
LIST rescuer = (unsettled), crake, bunce
LIST mrs_tibb = (at_gate), left_him, stayed
LIST voysey = indulged, threatened, snubbed
LIST jar = whole, strained, sealed
LIST judith = gone, staying, offering_berth

VAR penny_knows = false
VAR ditch_dug = false
VAR blackmailed = false
VAR lavender = false
VAR read_slip = false
VAR promised = false
// How near mother and daughter are to talking. It decides what comes of the jar.
VAR thaw = 0
VAR reconciled = false
VAR village_willing = false
VAR lost_song = false

-> morning

=== morning ===
In Little Hearsay, nothing has happened until the bees have been told. Births, weddings, who moved the fence: somebody knocks three times on the hive and says it, and then it's so.
You are the bees. There are forty thousand of you, and you settle everything by vote.
This morning Mrs. Thrupp comes down the garden late, in her nightgown, without bending the grass. She has been your keeper for sixty years.
"I've had a bit of news in the night," she says, "and I'm the one person who can't give it."
* [Ask how she's feeling]
    "My knee's stopped hurting," she says. "So has everything."
* [Mention the grass]
    She looks back at it. "Well, I'm always telling people to keep off."
* [Talk about the weather]
    You hum that it looks like being fine. "That's right," she says. "Keep that up."
- You know, of course. But knowing isn't being told, and until you're told she can't get on. Whoever says it is your next keeper, and must hear every secret, repeat none, and never sleep outside the parish again.
"So you'll go and find somebody by sundown. And you'll go decent." She points to her bee suit, on its nail.
It takes ten minutes to fill, and the knees bend both ways. The Queen is put in a back pocket. Whoever gets the head will do the talking.
* [The Guards, who are blunt]
    ~ head = guards
    The Guards march up into the veil. "GOOD MORNING," you say, and a pigeon falls off the roof.
* [The Nurses, who are kind]
    ~ head = nurses
    ~ thaw++
    The Nurses settle in the veil. "Who's a lovely big grub, then?" you say. It will do for most occasions.
* [The Drones, who have charm]
    ~ head = drones
    The Drones are woken and carried up to the veil. "I say," you say. "Is this work? What fun."
- "I've heard worse from the pulpit," says Mrs. Thrupp. "Now, I've not been straight with you." She gets four slips of paper out of the tea caddy. "That's news I kept back, so it's never properly happened. I had my reasons, and some were good. Go and hear it or refuse it, as you think best. I'll not leave it for the next one."
The slips are headed A BIRTH, A FLOOD, A RESCUE and A PARTING. On those knees, you will have time for two.
-> pick_slip

=== pick_slip ===
* [See about the birth] -> on_the_way(-> birth)
* [See about the flood] -> on_the_way(-> flood)
* [See about the rescue] -> on_the_way(-> millpond)
* [See about the parting] -> on_the_way(-> parting)

=== on_the_way(-> errand) ===
{on_the_way > 1: -> post_office(errand)}
You pour over the gate. Old Maud rides in the buttonhole. She is six weeks old and remembers May, and you have all heard enough about the hawthorn.
-> errand

=== slip_done ===
{not post_office:
    {
    - penny == born: Maud says that in May, people were born on time.
    - birth: Maud has had six weeks, and says she wouldn't swap.
    - water != standing: Maud says that in May, they had proper floods.
    - flood: Maud says it won't be in her lifetime, so that's all right.
    - millpond: Maud says that in May, everybody was a hero.
    - else: Maud can't see the difficulty. At home, husbands are put out in the autumn.
    } <> There's time for one more slip.
    -> pick_slip
}
The church strikes four. The other slips will have to go back in the caddy: Mrs. Thrupp's daughter is due.
* [Meet her bus] -> bus_stop
* [Warn Mrs. Thrupp first] -> pantry


// The four slips

=== birth ===
At the bakery, a girl of ten is sitting in the flour without leaving a mark.
"I'm Penny," she says. "It's short for Pending. I've not been born. I can't be sent to school, or hurt, or hugged. Look." She puts her arm in the oven, bored.
Mr. Oake, the baker, sees what is in your veil. "Sorry to hear Mrs. Thrupp's so... restful," he says, with care. "We're closed."
* [Take the father aside]
    He leads you behind the loaves. "She came blue, and the doctor gave her till morning. And Mrs. Thrupp said, well, she can't be lost if she's not been had. So nobody told you.
    "It's her heart. They can mend it now, only not on somebody who isn't there. Five in six come through." He takes a die out of his apron. The spots are nearly worn off. "I throw it most nights. You'd be surprised how often it's a one.
    "She thinks we just forgot to have her told. Let her think it. She's never been frightened of anything."
* [Ask the girl what she wants]
    She has a list. "A birthday. A scab. Toast. I want something to be my fault." She swings her legs through the flour bin. "Dad says they just forgot to tell you. Ten years. He's never forgotten a bun."
    Her father draws you off by the sleeve. It's her heart, he whispers. She wouldn't have lasted her first night, so they never let it start. If she's born she'll need an operation, and five in six come through. He has a die that he throws, most nights, to see.
    "Don't tell her. She's never been frightened of anything."
-
* [Tell Penny the odds]
    ~ penny_knows = true
    Penny hears you out. "So you didn't forget," she says to her father, and lights up like a shop. Then she gets to the one in six, and you watch her find out what frightened is.
    "I still want to," she says. "I think. Do I?"
* [Let her think they forgot]
    "{voice("AN OVERSIGHT", "These things slip the mind, poppet", "Clerical error, old thing")}," you say.
    "Oh," says Penny. "I thought there might be a reason." She does her best to kick the flour. "Well, you can remember me now."
- Mr. Oake stands with his knuckles an inch from your chest. He will knock if you say so.
"She's happy, mostly," he says. "Nothing can ever touch her. What father gets that? And you want me to put her on a table, at five to one." His hand shakes. "I can't choose. I've tried for ten years."
* [Have her born today]
    ~ penny = born
    He knocks three times. "I've a daughter," he says. "Six pounds two ounces. Sorry it's late."
    The flour goes up in a cloud. There is a girl in the middle of it, weighing something. She gets down, trips over the first thing she has ever been able to, and examines her knee with awe.
    Her father picks her up. He has had ten years to plan how, and gets it all wrong, and neither lets go. Over her shoulder you can see him listening to her heart, and counting.
* [Keep her safe]
    ~ penny = kept_safe
    You step back from his knuckles. Mr. Oake sits down on a sack and cries with relief, and drops the die in the stove.
    {penny_knows:"It's all right," says Penny. "I was going to say that." She very nearly was. She goes and stands where his arms are, and they both keep still, so that it looks right.|"Is it because of the toast?" says Penny. "I could do without the toast." Nobody answers. She goes and sits in the oven, where she can be by herself.}
    She will be there tomorrow, and every day after. It is more than you can say for anyone else.
* {penny_knows} [Make Penny choose]
    ~ penny = thinking
    Penny opens her mouth to say yes. Then she looks at her father, who is smiling as hard as he can, with the die shut in his fist.
    "Not just now, thanks," she says. "I'm quite busy."
    She walks you to the door. "That was a rotten thing to ask a person who's ten," she says. "Nobody's ever asked me anything before." She picks at the doorpost, without effect. "How late are you open?"
    Sundown, you say.
    "I only wondered," says Penny.
- -> slip_done

=== flood ===
The dam burst nine years ago. Mrs. Thrupp didn't like to mention it, so the flood has got as far as Duck Lane and is standing there, thirty feet high, with a pike in it.
Miss Quill of the Water Board has a deck chair at the bottom. "I gather your keeper has been, ah, decommissioned. This grows a yard a year. I can aim it at the almshouses or the clover. Care to view?"
* [View the almshouses]
    Six low doors, and six old people, who would be got out first and sent to six nice Homes in six different towns.
    "That's my Harold's thumb in the putty," says Mrs. Lark, finding it at once. "I'm blind, you know, outdoors. In here I'm not."
    The other way is only clover. It is also all you were going to eat this winter, and half of you would not see spring.
* [View the clover]
    Twenty acres, all in flower. The whole suit leans toward it. This is your winter: without it, half of you will not see spring.
    "That's twenty thousand lives," Miss Quill points out, "against six old people moved to six nice Homes. Nobody would drown. Mrs. Lark is blind, and knows no other house, but it's only a house. Then again, you're only bees. I did a graph."
- Miss Quill sighs. "A ditch would halve the damage. Fifty people could dig it by lunch. They've been meaning to for nine years."
You know something shameful about every one of the fifty.
* [Blackmail them]
    ~ ditch_dug = true
    ~ blackmailed = true
    You go from door to door, saying one word at each. "Marrows." "Brighton." "Sheila." It is the finest ditch in the county, and it's dug in perfect silence, by people who will not forget this.
* [Ask them nicely]
    {head:
    - drones:
        ~ ditch_dug = true
        The Drones have never done a day's work, and describe it so wistfully that people run for spades. They lean on the gate and admire. By lunch there is a ditch, and nobody knows quite how it happened.
    - guards:
        "PLEASE," you say, at fifty doors, and hear fifty bolts. In the end the vicar comes, with a trowel. It isn't a ditch, but people have noticed what you might have said, and didn't.
    - else:
        Everybody agrees that somebody should. In the end the vicar comes, with a trowel. It isn't a ditch, but people have noticed what you might have said, and didn't.
    }
- Miss Quill puts one hand on the sluice wheel, and makes a fist of the other, to knock. The pike comes down to watch.
"Or there's what we always do," she says. "Leave it. It hurts nobody today. In thirty years it will take the whole village, but somebody clever may have been born by then."
* [Flood the almshouses]
    ~ water = on_almshouses
    She knocks. "The dam's burst." It takes eleven seconds, and the sun comes out on Duck Lane for the first time in nine years.
    {ditch_dug:The ditch saves three houses. The six draw straws and cheat, each trying to lose, and Mrs. Lark cheats best.|All six houses go. Their owners watch from the bank, in a row, each with a clock on their knees.}
    "Quite right," says Mrs. Lark. "You've your little ones to think of." She gets up to put the kettle on, and takes four steps, and stands there with her hand out.
    Behind you the clover is humming, every acre. It smells wonderful. You wish it wouldn't.
* [Flood your own clover]
    ~ water = on_clover
    She knocks. "The dam's burst." It takes eleven seconds. {ditch_dug:The ditch saves ten acres, and the rest|The clover, all twenty acres,} is a brown lake with a pike in it.
    It's very quiet in the suit. Down in the boots are bees who hatched this morning, and had no vote, and they are asking what winter is. Nobody likes to say.
    Mrs. Lark comes out and feels the sun on her door. "Who paid for that?" she says. She is told. She goes in, and you hear her walk straight to the cupboard and start counting her sugar.
* [Leave it standing]
    "Deferred," says Miss Quill, and writes it under eight others. "Don't feel bad. It's what I'd have done. It's what I have done."
    The almshouses put their washing out. The clover hums. Nobody has lost a thing, and several people wave.
    At the foot of the water, some infants are playing a game where you run up and pat it. The smallest asks you if it's always going to stay up there.
    "{voice("NO", "Run along, my grub", "Oh, for ages and ages")}," you say. She will be thirty-four.
- -> slip_done

=== millpond ===
Thirty years ago a child went through the ice on the millpond, and was pulled out. Constable Bunce got a medal for it. He has since saved eleven people and a heifer.
He is waiting on the bank, looking ill. So is Sid Crake, the poacher, whom nobody has asked indoors since he was a boy.
"Morning, bees," says Crake. "I hear the old woman's snuffed—" and Bunce gets a hand over his mouth, one word short of a job for life. That's twelve.
* [Question the constable]
    "I ran," says Bunce. "I was nineteen. I heard the ice go, and I ran, and fell in a ditch. Sid went in. It cost him three toes. Only he'd pheasants on him, so he cleared off, and when people came, there I was, wet.
    "Every fire since, I've stood outside and thought, I can't. And then I think, but they all say you're the man who went in the pond. And in I go." He turns his helmet round. "It's his medal. I just don't know who'll do the fires."
* [Question the poacher]
    "It was me. He ran off and fell in a ditch. I lost three toes, and I'd pheasants on me, so I didn't stop. Next I hear, there's a band playing for him, for being wet.
    "I thought, right. And I've not done a decent thing since. I've been careful." He spits. "He has, mind. That medal's made a hero of him. Take it off him and he'd be scared of geese, and then who does your fires? I know all that. I'd just like it said."
- There is more on the slip, but Mrs. Thrupp has folded it under, pinned it, and written NOT THIS BIT.
* [Unpin it]
    ~ read_slip = true
    "The child was my Judith. I heard her call. I was down the garden talking to the bees, and I thought, in a minute."
    You pin it up again. It's a long job, with no thumbs, and the holes don't match.
* [Leave it pinned]
    ~ thaw++
    You leave it, though six hundred of you are walking about on the fold, trying not to read with their feet.
    "It was her own girl, you know," says Bunce. "Judith. She never would talk about it."
- Whichever man you hear, it will always have been him. If it's Crake, he gets his due, and the village loses the only hero it has. If it's Bunce, he'll be as brave as they think. Crake will get his toes back, and lose his grudge, along with the one good thing he ever did.
They both put up their knuckles. Neither will look at the other.
* [The truth: it was Crake]
    ~ rescuer = crake
    Crake knocks. "It was me," he says, and then, since nothing falls on him, "It was perishing cold."
    Bunce pins the medal on him, over the pocket with the trout in it. A woman who has been crossing the road from Crake for thirty years gets halfway over, and stops, and asks if he takes sugar. He has to think. Nobody has ever needed to know.
    "That's a weight off," says Bunce, and means it. He starts for home. There's a goose on the path, and he goes round by the road.
* [The lie: it was Bunce]
    ~ rescuer = bunce
    Bunce knocks. "It was me," he says, and by the end of the sentence it was. He stands two inches taller, and limps.
    Crake wiggles his boot, puzzled. His face has come undone, and it turns out to be quite a pleasant one. "What did I come down here for?" he says. He shakes the constable's hand. "I've always admired you, Mr. Bunce. I often wonder if I'd have had it in me."
    You're the only ones who know. It tastes like ivy honey, and it will keep as long.
- -> slip_done

=== parting ===
Mrs. Tibb left her husband twelve years ago, and has got as far as the gate. She stands there in her good coat, with a suitcase. Sweet peas have been trained up her.
Mr. Tibb is bringing out her tray. He has built her a little roof. "We were sorry to hear that Mrs. Thrupp is keeping so still," he says. Then he sees the slip, and the cup begins to rattle.
* [Ask her why she left]
    "Nine years I was married to the back of a newspaper. And I'd a place in the chorus at Milan. I had a top C." She changes hands on the suitcase. "Then I got to here, and he came out to ask where we kept the tea, and he's not stopped talking since. So long as I'm leaving, he's the best husband in England. I'm happy, isn't it stupid? I don't believe I want to go."
* [Ask him what happened]
    "I looked up," he says. "I'd been reading the paper for nine years, and there she was at the gate, off to sing in Milan. I thought, I've got about a minute. And it's been that minute ever since. I've learned Italian. I do soufflés. I doubt I could keep it up if she came in."
    "I'm happy," says Mrs. Tibb. "Isn't it stupid? I don't believe I want to go."
- Mr. Tibb walks you round behind the water butt. He has a spare acre, he says. It could be lavender by Friday, for bees who didn't hear her leave.
* [Take the bribe]
    ~ lavender = true
    You shake on it. Some of you point out that a bee can't be held to a handshake. The rest are thinking about lavender.
* [Turn it down]
    You decline, over a groan from the left leg. "No," he says. "Quite right. The man she's got now wouldn't have asked."
- Then you turn the slip over. The back is in Mrs. Tibb's own writing, twelve years younger.
"To the bees. If I ever tell you I've changed my mind, DON'T LISTEN. I will only have got used to it. Get me out."
"Oh, her," says Mrs. Tibb. "She was very sure of things. Don't I get a say? I've been me for longer." But she has tried a note under her breath, to see if it's still there, and it nearly is.
* [Hear that she left]
    ~ mrs_tibb = left_him
    She knocks as if you'd made her, which you have. "I've left Arthur." The gate swings. She walks out of the sweet peas, crying, and calls you something in Italian that he taught her.
    She cries all down the lane. But at the corner she changes hands on the suitcase, and her step gets longer, and from beyond the church comes a noise that cracks a cold frame.
    "That's the C," says Mr. Tibb. He is still holding the tray. {lavender:"We shook hands," he says.|"I never heard it. I expect I was reading."}
* [Hear that she stayed]
    ~ mrs_tibb = stayed
    She knocks. "I've stopped with Arthur." She puts down the suitcase, and her arm floats up by itself. He carries her over the step, sweet peas and all.
    Through the window you see her sit down, for the first time in twelve years, with a look of bliss. He sits down opposite. They smile at each other. There's all the time in the world now.
    After a bit, just to move it, he picks up the paper.
    The slip is still in your glove. You put it in the hedge, writing side down.
* [Leave her at the gate]
    You say that you didn't quite catch any of that. They both thank you, a little too quickly.
    He has made a soufflé, and they eat it over the gatepost, arguing about Verdi. You have been told about every marriage in the parish, and this is the best. It only needs one of them to stand in the rain, and the other to be terrified.
    "I'm off, then, Arthur," she says, when they've finished.
    "Wait," he says, "before you go," and her whole face lights up.
- -> slip_done

=== post_office(-> errand) ===
As you pass the post office, Mrs. Voysey comes out like a cuckoo. She has been Mrs. Thrupp's enemy since they were six. She steams open the mail, and if it's bad news she sends round a pie.
"I want that job," she says, "but I'll wait to be asked. Just give me a taste. Where does the schoolmaster go on Thursdays? Or else I might meet her daughter off the bus, and have a little word."
He goes to town, where he is learning to read. It would finish him. Then again, Mrs. Voysey has a secret too, and it's the only tender thing about her.
* [Give her the schoolmaster]
    ~ voysey = indulged
    "Oh, the poor lamb," she breathes. "I shan't tell a soul. You've a friend for life." It gets to the end of the street before you do.
* [Threaten her with her own]
    ~ voysey = threatened
    You ask who has sent Mrs. Thrupp an unsigned birthday card for seventy years. Mrs. Voysey goes indoors, looking her age, and pulls down the blind.
* [Tell her nothing]
    ~ voysey = snubbed
    ~ thaw -= 2
    "{voice("NO COMMENT", "Little pitchers, dear", "Is it Thursday? I never know")}," you say. Behind a hedge, a schoolmaster breathes out. Mrs. Voysey goes to look up the buses.
- -> errand


// Judith

=== bus_stop ===
Captain Judith Thrupp has a ship of her own, a return ticket, and twenty years' practice at not coming home. {rescuer == unsettled:Her hair drips. It has ever since she fell in the millpond, but at sea nobody notices.|She keeps touching her hair. It has dripped ever since the millpond, and today it stopped.}
{voysey == snubbed: Mrs. Voysey got on a stop early, and has been telling her how little her mother mentioned her.}
{voysey != snubbed && mrs_tibb == left_him: She has had to help a woman covered in sweet peas onto the bus.}
{voysey != snubbed && water != standing: She eyes Duck Lane. "That flood was the only thing here I understood."}
"Oh, it's you," she says to the veil. "The favorites. Every night of my life she went down that garden and talked for an hour. Do you know what I got? 'Mind your feet.'"
* [Say you're sorry]
    ~ thaw++
    "{voice("WE REGRET IT", "It should have been you, my grub", "We've been perfect hogs")}," you say. Judith lets you carry her bag. It takes nine thousand of you.
* [Stand up for her mother]
    ~ thaw--
    You say that it was a hard job, and she did it alone. "She needn't have," says Judith, and walks ahead.
* {read_slip} [Tell her what the slip said]
    ~ thaw += 2
    "I know she heard. I could see her hat." Judith walks a while. "She kept it thirty years? In the good caddy?"
- -> kitchen

=== pantry ===
Mrs. Thrupp is in the pantry, trying to move a jar to the back of the shelf. Her fingers have started going through things.
"Judith? Today? She's a sea captain, she's got things to do." She has another try at the jar. "Twenty years she's been gone. I don't blame her. I did all my talking down the garden, and by the time I came in there was only 'Mind your feet' left.
"If she asks you to open this, you're not to. I've kept everybody's secrets, and I'll have mine kept. I'll not have her get it from a condiment. Promise me."
* [Promise]
    ~ promised = true
    You promise. "Good," she says. "Then there's no need for anyone to say anything."
* [Refuse to promise]
    ~ thaw += 3
    You say that she had better get in first, then. She gives you a look. Later you hear her rehearsing to the mop.
* {read_slip} [Say you unpinned the slip]
    ~ thaw += 3
    "Then you know what I am," she says. You say that she told Judith "in a minute", and it's about up.
- -> kitchen

=== kitchen ===
At the cottage door they look each other over. "You've cut your hair," says Mrs. Thrupp, and goes to see to the beans.
Judith finds a jar marked J. Honey keeps whatever you were told while you made it, and this is all her mother ever said about her. Most of it is love. One spoonful is things like "I wish I'd never had her." None of it was meant to get out.
It's sealed with your wax. "Open it," says Judith.
* [{promised:Break your word: open it|Open it, bitter and all}]
    ~ jar = whole
    She eats it standing up. Her first tooth. Her first command. The shipping forecast, every night for twenty years, by heart. Then she comes to the spoonful.
    {thaw >= 0:
        ~ reconciled = true
        It's a long time before she swallows. "Well, that's her," she says. "I've said worse about her, to a gull." She scrapes the jar, and goes and stands by her mother in the beans. Their shoulders overlap a little.
    - else:
        {voysey == snubbed:Mrs. Voysey had her all the way from the bus,|She came in angry,} and she is ready to believe that part. She stops there, with half the jar to go. "Thank you," she says. "It's good to have it confirmed." Out in the beans, her mother has turned her back on you both.
    }
* [{promised:Cheat: give her the sweet|Strain out the bitter first}]
    ~ jar = strained
    ~ reconciled = true
    You take out the spoonful and eat it yourselves. Judith has the rest: her first tooth, her first command, the shipping forecast every night for twenty years.
    "She never had one hard thought of me," she says. "Not one. And I stayed away." She goes out to the beans and begs her mother's pardon, for everything. Mrs. Thrupp, who knows what was in that jar, looks at you over her head.
* [{promised:Keep your word|Keep it sealed}]
    ~ jar = sealed
    "Of course," says Judith. She bangs out into the garden, and you hear her say that if there's a whole jar of it, her mother can damn well spare a mouthful.{voysey == snubbed: She adds some things that she had from Mrs. Voysey.}
    {thaw >= 1:
        ~ reconciled = true
        There is a long silence in the beans. Then, like a gate: "I only said mind your feet because I couldn't see how to mind the rest of you."
        It's not a jarful. But it's fresh.
    - else:
        There is a long silence in the beans. Mrs. Thrupp opens her mouth. Forty thousand of you lean toward the window.
        "You're on the seedlings," she says.
    }
- Judith comes to find you. "My ship sails at midnight. I love it, you know. I'm good at it. Are you going to ask me to be keeper?"
* [Ask her to stay]
    {reconciled:
        ~ judith = staying
        {jar == strained:"I owe her that," says Judith.|"Damn," says Judith, softly.} She looks at her return ticket, and puts it behind the clock. "I'll be here at sundown, if you still want me."
    - else:
        "No," says Judith. "But it's nice that somebody asked." She picks up her bag and goes, minding her feet.
    }
* [Send her back to sea]
    {reconciled:
        ~ judith = offering_berth
        She breathes out. Then she looks at the beans. "She's never seen the sea. I've a spare cabin. If you two were on the last bus, there'd be nobody to tell you."
    - else:
        "That's the first present I've had from this house," says Judith. She shakes your glove, and goes for the early bus.
    }
- -> crowd


// The evening

=== crowd ===
Then there are boots in the lane. It has dawned on Little Hearsay that all it ever confessed is walking about in a hat. {ringleader()} is in front, with a smoker full of poppy heads.
"It won't hurt," he says. "You'll just forget, and we can all start clean. Sixty years of our worst days! Who said you could keep them?"
It's a fair question. But you would forget Mrs. Thrupp, too.
* [Sting him] -> sting
* [Tell everyone everything] -> tell_all
* [Stand still, and trust them] -> stand_still
* [Take the smoke, and forget] -> smoke

= sting
It only needs thirty. The Guards don't call for volunteers; they just look round, and the thirty have gone. A bee can do it once.
He drops the smoker and clears the hedge, and the village goes after him. You've kept every day that you were ever given. But nobody here has been stung in sixty years, and all down the lane you can hear windows shutting.
Mrs. Thrupp helps you look for the thirty in the grass. "I'd not have asked you to," she says. "I'm not saying I'm not flattered." {head == guards:When you answer, it's in small letters.}
-> last_hour

= tell_all
~ village_willing = true
You do it alphabetically. Who waters the milk. Who the twins look like. Which eleven people have each been secretly feeding the same cat. The vicar doesn't believe in God, and the atheist does.
Two marriages end by the letter H. By P, people are too tired to be ashamed. At Y somebody laughs, and they stand about in the lane like people after a swim, with nothing left to smoke you for.
"Sixty years I kept that in," says Mrs. Thrupp. She won't look at you. "And you missed out the Hendersons."
-> last_hour

= stand_still
~ temp friends = 0
You fold your gloves. He lifts the smoker.
{penny == born:
    ~ friends++
    Penny gets in the way, and is thrilled to find that she can.
}
{rescuer == bunce:
    ~ friends++
    Bunce limps to your side as if there were nowhere else to stand.
}
{rescuer == crake:
    ~ friends++
    Everyone looks to Bunce, who looks at his boots. "Oh, hell," says Crake, and does his second decent thing.
}
{water == on_clover:
    ~ friends++
    Mrs. Lark is led to the front, and asks to be pointed at him.
}
{water == on_almshouses: The almshouse people would speak up, but they're packing.}
{parting && mrs_tibb != left_him:
    ~ friends++
    Mr. Tibb objects, in two languages.
}
{voysey == indulged:
    ~ friends++
    Mrs. Voysey remarks that smoke won't work on her.
}
{voysey == snubbed:
    ~ friends++
    "They can keep a secret," says the schoolmaster. "I happen to know."
}
{flood && not blackmailed:
    ~ friends++
    The vicar recalls that you could have made them dig, and only asked.
}
{blackmailed:
    ~ friends--
    Fifty people look at their blisters.
}
{friends >= 2:
    ~ village_willing = true
    The smoker sinks. Somebody takes off his hat, and it spreads. They ask if they might wait.
- else:
    ~ lost_song = true
    You haven't enough friends here. You get one long puff before he's ashamed, and they all go home. Ten years have gone out of you. Mrs. Thrupp used to sing something, and now you don't know what.
}
-> last_hour

=== last_hour ===
There's an hour of sun left. In the buttonhole, Old Maud has gone quiet about May.
* [Spend it with Maud] -> maud
* [Spend it with Mrs. Thrupp] -> bench

=== maud ===
Her wings are worn down to the ribs. She has flown five hundred miles, and made a twelfth of a teaspoon of honey, and she would like to think that somebody had it on toast.
"I shan't be voting tonight," she says. "I don't care for any of the candidates. What I'd like is to see the hawthorn. You young ones never knew it. White from end to end, it was, and so loud with us that the cows moved. I expect it's still going on."
It has been over for a month. It's a hedge.
* [Carry her to the hedge]
    "Where's it gone?" says Maud. You show her the small green berries, one for every flower she called at.
    "Oh," she says. "Is that what I was doing?"
* [Say it's still in bloom]
    White from end to end, you say, and so loud that the cows have moved. It turns out you all have it by heart.
    "There," says Maud. "I said so."
- Soon after, she stops. Nobody knocks. You say it to each other, and find that it counts.
-> sundown

=== bench ===
You sit on the bench, and she sits about level with it, and you give your report. She takes it item by item.
{penny == born: "Born! I'd never have dared. I hope you're right."}
{penny == kept_safe or penny == thinking: "You left Penny, then. So did I, every morning."}
{water == on_clover: "Your own clover. You great soft fools."}
{water == on_almshouses: "I was at school with Ivy Lark. Still, I'd have picked you."}
{flood && water == standing: "It's easy, isn't it, leaving that water?"}
{rescuer == crake: "I owed Sid Crake that. I never even knitted him anything."}
{rescuer == bunce: "So it was Bunce. It wasn't me, either way."}
{mrs_tibb == left_him: "Milan! She'll send you a stinker of a postcard."}
{mrs_tibb == stayed: "I give Arthur Tibb till the crossword."}
{parting && mrs_tibb == at_gate: "I never could spoil the Tibbs, either."}
{
- promised && jar != sealed: She doesn't mention your promise, for quite some time.
- jar == strained: "And you've made me out nicer than I was. She'll miss the wrong woman."
- jar == whole && reconciled: "You'd no business opening that jar. Thank you."
- jar == whole: "There was a good bit further down that jar. About her laugh."
- reconciled: "I said a thing to Judith. Out loud. I'm still shaking."
- else: "They were only radishes, those seedlings. I don't know why I said it."
}
Then she says, "I've told you of four hundred people going, and I never once knew where to. You get about. You've been up high. Is there anything?"
* [Say there's clover]
    Clover, you say, as far as you can fly, and no rain.
    "Liars," she says comfortably. "Is there somewhere to sit?" You say there is.
* [Say you don't know]
    You say that every morning you go out of a small dark door into you don't know what, and so far it has mostly been flowers.
    "Mostly," she says. "Well. I've gone on less."
- -> sundown

=== sundown ===
~ temp others = judith == staying or penny == born or penny == thinking or village_willing
At sundown Mrs. Thrupp stands by the hive, and you can see the beans through her. "Well? I'm ready."
You aren't. You could stop your ears with wax: she would stay forever, and nothing would happen here again.{maud: You could tell her yourselves, and do without a keeper.}{judith == offering_berth: Or there's the bus, if you can leave a village with no bees.}
* {others} [Choose who tells you] -> tellers
* {not others} [Let Mrs. Voysey tell you] -> told_by_voysey
* {maud} [Say it yourselves] -> told_by_bees
* {judith == offering_berth} [Run for the bus, with her] -> last_bus
* [Stop your ears] -> wax

=== tellers ===
"Good," she says. "Who? It's for life, mind."
{judith == staying: Judith is on the step, with her back to the sea. She would do it well, and hear gulls in her sleep.}
{penny == born: Penny is on the wall. She wants to try everything, and has no idea what "for life" means.}
{penny == thinking: Penny has come after all, towing her father. "I've thought," she says. "Do me first, and I'll do her."}
{village_willing: The village is still in the lane. If they all said it at once, they'd all be keeper, and nobody could have a secret again.}
{voysey == threatened:Mrs. Voysey is behind the hedge, pretending not to be.|Mrs. Voysey has brought her own veil.} She is the worst person for it, and the only one who has wanted it all her life.
* {judith == staying} [Judith] -> told_by_judith
* {penny == born or penny == thinking} [Penny] -> told_by_penny
* {village_willing} [Everybody at once] -> told_by_all
* [Mrs. Voysey] -> told_by_voysey


// The endings

=== told_by_judith ===
You pour out of the suit and into the hive. Judith picks the suit up and puts it on. It's short in the leg.
"Three knocks," says her mother. "Not like that, you're not boarding it. And say it plain. They don't like 'passed'."
"I know, Mum."
"And they'll want feeding in February."
"I know."
"And..." says Mrs. Thrupp, and looks round the garden for something else, and there isn't anything.
Judith has her knuckles on the lid. She has brought eleven thousand tons through a typhoon, and she is waiting for a sign from some insects.
* [Give them one more minute]
    You make a fuss about getting the Queen upstairs. It lasts a minute. They spend it on the beans, but they both know what they mean.
* [Let her do it while she can]
    You go quiet, all at once, the way you do for rain. "That's my girl," says Mrs. Thrupp, to her face, for once.
- Three knocks. "My mum's dead," says Judith. The grass by the hive bends, just once, and stands up again.
{years_news()}
Judith is a good keeper. {jar == strained:She is trying to deserve a saint, and you never tell her that there wasn't one.|When the wind is in the west she's short with everybody, and you don't ask.} Every night she comes down the garden and gives you the news in five minutes flat. Then she goes indoors, where there is by and by a small boy, and talks to him until he begs her to stop. # ending: Next of Kin
-> END

=== told_by_penny ===
{penny == thinking:
    ~ penny = born
    Mr. Oake knocks first, with his eyes shut, and Penny drops half an inch onto the grass. "Oh," she says. "It's wet!"
- else:
    Penny gets down off the wall. She has four scabs already, and smells of toast.
}
She and Mrs. Thrupp look each other over, one just in and one just going, like people in a doorway.
"Is it worth it?" says Penny. "Happening?"
"It's mostly washing up," says Mrs. Thrupp. "Yes."
Penny has to stand on a flowerpot to reach. Her father holds the flowerpot. She asks if she should say it sadly, because she hasn't learned that yet, and she doesn't want to get it wrong.
* [Say it any way she likes]
    She knocks. "Mrs. Thrupp has died!" she says, as if it were a prize. "She did the whole thing, right to the end!" The last you hear of Mrs. Thrupp is a snort.
* [Tell her it will come]
    She knocks. "Mrs. Thrupp has died," she says, and turns to ask if that was right, and there's nobody to ask. "Oh," says Penny. "There it is."
- In September the surgeon comes out to the parish, since the keeper can't leave it. {not penny_knows:Penny learns why, and doesn't speak to you for a week. }On the day, nobody comes down the garden. Nor the next. You don't fly. On the third evening you hear the baker's boots, walking slowly, and you would give all the honey in the world to be deaf.
He is walking slowly because he's carrying somebody.
Three knocks, rather low down.
"I've got a scar," says your keeper, "and I'm going to tell you all about it." # ending: Many Happy Returns
-> END

=== told_by_voysey ===
{voysey == threatened:Mrs. Voysey has to be asked twice. She comes up the path with a card, unsigned, that was meant for August.|Mrs. Voysey is up the path before you have finished asking.}
"Doreen," says Mrs. Thrupp. "Come to gloat?"
"Edna. You look dreadful."
"I've an excuse."
They've kept this up since the affair of the skipping rope. Husbands have come and gone without interrupting it.
It is the biggest piece of news that Mrs. Voysey has ever had, and she's first with it. She knocks three times. She opens her mouth. For the first time in eighty years, nothing comes out.
"Who'll I not speak to?" she says at last, very small.
* [Give away her secret]
    You say who has sent the unsigned birthday cards. "I know that," says Mrs. Thrupp. "Seventy years, and never a stamp. They're under my pillow, Doreen, and you're not to read anything into it."
* [Leave them to it]
    "Get on, you silly woman," says Mrs. Thrupp, quite gently. "I'll go ahead and find out things, and I'll not tell you."
    "You would, too," says Mrs. Voysey.
- She blows her nose. "Edna's dead," she says, "and I'm not glad." And it's so, both parts.
{years_news()}
Everyone waits for her to blab. She never does{voysey == indulged:, after the schoolmaster}. It seems she only wanted to be told. But sometimes a pie turns up on a step, the day before it's needed; and on Sundays she takes a stool to the churchyard, and passes on the lot. # ending: In Strictest Confidence
-> END

=== told_by_all ===
They come in by the gate and over the wall, and stand all over the grass. Mrs. Thrupp starts to say something about that, and lets it go.
There isn't room for three hundred people to knock on one hive, so those at the back knock on those in front. Then it turns out that nobody has agreed on the words. The vicar wants "fallen asleep". The Water Board wants "discontinued". Somebody proposes a subcommittee.
{
- crowd.tell_all: It doesn't help that several of them aren't speaking.
- rescuer == crake: Crake is asked for his opinion, and has to sit down.
- water == on_clover: Mrs. Lark says to get on with it, as some of them may be next.
}
They all look at you. You have been doing this sort of thing for thirty million years.
* [Teach them to vote]
    You show them how: you dance for what you want, and the keenest dancing wins. It's a dreadful sight. Mrs. Thrupp laughs until you can hardly see her.
* [Let each say their own]
    So they all go at once: that she was rude, that she sat up with our Tom, that she knew and never said. It makes a kind of hum. Mrs. Thrupp shuts her eyes to listen.
- "She's dead," says Little Hearsay, in the end, "and she was ours." When they look up, there's a gap in the crowd, and nobody stands in it.
{years_news()}
There's a rota now. Everybody knows everything, and it is often awful. But nobody carries it alone, and in hard weather you've seen them all crowd into the one pub, taking turns on the cold side.
You think that they may make bees yet. # ending: Carried Unanimously
-> END

=== told_by_bees ===
"You can't," says Mrs. Thrupp. "Who'd keep you?"
You say that you've been out all day and nobody kept you. You say that it's too much to ask of one person, all that listening, and that you are sorry it took you sixty years to notice.
She thinks it over. It occurs to you that she has given the news of everyone in the parish, and that nobody has ever come down a garden to tell her anything.
"Go on, then," she says, and folds her hands, and tries to look like a hive.
You lift a glove, and knock three times, very lightly, on about where her shoulder is.
* [Tell her plainly]
    "Edna Thrupp," you say, "you died in the night, in your own bed, with the window open. Everything's been seen to."
* [Tell her about Maud first]
    You tell her about Maud, and the twelfth of a teaspoon. "I had it on toast," she says. Then you say, "And you died too, Edna, in the night."
- "Did I?" she says. "Well, thank you for letting me know." And she goes up the garden, {lost_song:singing something you're sure you'd have liked, }and doesn't get to the house.
{years_news()}
You keep yourselves now. You wear the suit on weekdays, and people {crowd.sting:call their news across the street, from a safe distance|give you their news, and stay to hear yours}. Of all who knew her, only the Queen sees September. But every bee that hatches is taken aside, and tapped three times, and told that there was a Mrs. Thrupp.
And then it's so. # ending: Word of Mouth
-> END

=== last_bus ===
"I can't go to sea," says Mrs. Thrupp. "I'm in my nightie. I've not slept out of the parish since I was twenty." You point out that she needn't sleep. She says that's not the point, and that the beans want picking, and by then she is at the gate.
Mrs. Voysey sees you from the corner, and understands, and hitches up her skirt. She is eighty, but she has news. You go down the lane with your knees flying in all directions and Judith holding the bus, and behind you, gaining, "Bees! Bees! Mrs. Thrupp is—"
The door shuts. The driver looks at the captain, and the suit, and the seat that he can see through the old lady.
{crowd.sting:Nobody waves. }"How many?" he says.
* [Forty thousand and two]
    He thinks about it, and charges you as a school party.
* [One, and luggage]
    "Luggage," says Mrs. Thrupp, and doesn't speak to you until the coast.
- With no bees, things in Little Hearsay just happen, whether people are ready or not. {water == standing:The flood takes Duck Lane that night, and barely leaves them time to run. }{birth && penny != born:Penny is born in the middle of supper, with nobody asked. }{parting && mrs_tibb == at_gate:Mrs. Tibb falls through the gate. }It's like anywhere else now, and they don't forgive you.
The news follows, of course. It just misses you at Lisbon. It's a day late at Dakar. One morning it will be standing on some quay with its hat off, and all three of you know it.
But tonight there's a hive lashed behind the wheelhouse, and the honey tastes of oranges, and an old woman you can see the stars through is telling her daughter that she's steering it wrong. # ending: Ahead of the News
-> END

=== wax ===
"Don't you dare," says Mrs. Thrupp. "I'm tired. I've a right to be..." But she can't say it, and you have already begun.
It is the worst thing you've ever done, and it's beautifully made. You work from the boots up. The church clock goes, and the rooks. {judith == staying:Judith is shouting something, and then she is only opening her mouth.|Somebody is running up the lane, and then they are only moving their legs.}
The Queen, who has no vote, sends up from the back pocket to ask if there will be any point in laying tomorrow's eggs. Nobody takes the message.
There's one bee left with her ears open, and room for one more thing to be heard. Mrs. Thrupp bends down to her.
* [Listen]
    "You silly creatures," she says. "I'd have done the same for you." Then the wax goes in.
* [Don't risk it]
    The wax goes in. It was four or five words. You will have plenty of time to wonder which.
- The sun stays where it is, a hand above the wall.
It's a lovely evening. It has been for some time. {penny == born:Penny's heart never gives out, and her scab never comes off.|The baker's girl is no less there than anyone else.} {water == standing:The flood stands gold at the top of Duck Lane.|The mud never dries in Duck Lane.} Nobody is ever ill again, or sorry, or any older. {judith == staying:Judith's ship is always going to sail at midnight. }Travelers who come over the hill say it's the prettiest village they ever saw, and find that they don't want to stop.
She forgave you, after what would have been a few years. She sits on the bench, and you sit on her hands. Now and then she looks at the gate.
You are never going to lose her. You think about it all the time. # ending: A Lovely Evening
-> END

=== smoke ===
You say that he's right. They told you those things on their worst days, and they have been other people since, and had to walk past you all the same.
You undo the top button. The smoke is sweet, and starts at the far end. There goes who moved the fence. There goes May, and Maud asks what a hawthorn is. There goes the business with the marrows. {rescuer == bunce:There goes a poacher, climbing out of a pond, for the last time anywhere. }All down the lane, people are standing up straighter.
Mrs. Thrupp has come through the crowd, without asking it to move. "That was handsome," she says. "Quick, now. You might hold on to one thing, if it's small."
* [Keep her name]
    You keep "Edna". By evening you don't know what it means, but it's good to hum.
* [Keep the sound of her step]
    You keep a footstep, with a bad knee in it. By evening you don't know whose, but you'll always look up for it.
- At sundown {judith == staying:a woman in a sea captain's coat|a postmistress, crying for some reason,} knocks on the hive and says that a Mrs. Thrupp has died. You say you're sorry to hear it. An old lady in a nightgown, who has been looking at you, nods and goes away.
It's a happy village. Nobody in it has ever done anything wrong.
You have a look round your hive, since it's all new. The roof has been mended nine times, with screws, so that there'd be no hammering. It's been turned to get the first sun. There is a dish of water, and someone has filled it with pebbles, each one just big enough for a bee to stand on and not drown.
You wonder who lived here before. Somebody must have loved them very much. # ending: A Clean Slate
-> END


// Return the line that suits whoever has the head.
=== function voice(blunt, kind, charming) ===
{head:
- guards: ~ return blunt
- nurses: ~ return kind
- else: ~ return charming
}

// Return whoever has most cause to want the bees to forget.
=== function ringleader() ===
{
- voysey == indulged: ~ return "The schoolmaster, scarlet,"
- mrs_tibb == left_him: ~ return "Mr. Tibb, still in his apron,"
- blackmailed: ~ return "The churchwarden, still muddy,"
- else: ~ return "The churchwarden"
}

// Print, as one paragraph, what came of the two slips that were taken up, of one that wasn't, and of Judith.
=== function years_news() ===
{
- penny == born: Penny's heart is mended, at the second try. She'll never run.
- penny == thinking: Penny has herself born that Sunday, and comes through.
- penny == kept_safe: Penny stays safe, and outlasts the bakery.
- else: There's a girl at the bakery who never does get born.
}
<> {
- water == on_clover && lavender && mrs_tibb != left_him: Mr. Tibb's lavender gets you through the winter.
- water == on_clover: You bury {ditch_dug:ten|fifteen} thousand that winter; Mrs. Lark's sugar saves the rest.
- water == on_almshouses: You winter well. Mrs. Lark never learns the new stairs.
- flood or birth: The flood grows another yard.
}
<> {
- rescuer == crake: The mill burns down while Bunce looks on, but Crake gets the cat out.
- rescuer == bunce: Bunce saves four more, and Crake leads the cheering.
}
<> {
- mrs_tibb == left_him: Mrs. Tibb is third from the left in Milan, and won't say if she's glad.
- mrs_tibb == stayed: Mr. Tibb looks up most days. She sings over the sink.
- parting: Mrs. Tibb is still leaving, and has a cough.
}
<> {
- told_by_judith: ~ return
- reconciled: Judith writes to you from every port.
- else: Judith sends a wreath, by a firm.
}
