import re
from functools import partial

import pytest

from engines.common.errors import Refusal
from engines.common.messages import compose
from engines.study.files import read_word_list
from tests.languages import unmarked

WORDS = ("forêt", "été", "arbre")

SHAPES = {
    "lines.txt": "Forêt\n\n  été \narbre\n",
    "commas.txt": "forêt, été, arbre",
    "one-row.csv": "forêt,été,arbre",
    "trailing-commas.txt": '"forêt",\n"été",\n"arbre"',
    "ragged.txt": "forêt, été,\narbre",
    "wrapped.txt": "forêt, été, arbre\nforêt, été, arbre",
    "three-columns.txt": "forêt,a wood,1\nété,a season,2\narbre,a plant,3",
    "described.txt": "Name,Description\nforêt,wood\nété,season\narbre,plant",
    "spaces.txt": "forêt été arbre",
    "prose.txt": "« Forêt, été arbre… Forêt été ! »",
    "numbered.txt": "# Nature words\n1. forêt\n2)été\n- arbre (m.)",
    "counts.txt": "forêt 31\nété 20\narbre 4",
    "glosses.txt": "la forêt - forest\nété - summer\nun arbre - tree",
    "pairs.txt": "forêt,forest\nété,summer\narbre,tree",
    "one-column.csv": "Word\nforêt\nété\narbre",
    "one-column-title.csv": "Unit 4 words\n\nMot\nforêt\nété\narbre",
    "no-header.csv": "forêt;\nété;summer\narbre;tree",
    "second-column.csv": "Meaning,Word\nforest,forêt\nsummer,été\ntree,arbre",
    "languages.tsv": "French\tEnglish\nforêt\tforest\nété\tsummer\narbre\ttree",
    "unknown-header.csv": "Thing,Uses\nforêt,3\nété,10\narbre,2",
    "numbered.csv": "1,noun,forêt\n2,noun,été\n3,noun,arbre",
    "titles.csv": "Nature;\nExported;2030-01-31\n;\nWord;Meaning\nforêt;a, b\nété;c, d\narbre;e, f\nTotal;3",
    "long-title.csv": "Nature\nUnit 4\nClass B\nSpring term\nWord;Meaning\nforêt;a\nété;b\narbre;c",
    "sep.csv": "sep=:\nWord:Meaning\nforêt:forest\nété:summer\narbre:tree",
    "quoted.csv": 'Word,Meaning\n"forêt","wood,\nforest"\nété,"summer\narbre,tree',
    "header-twice.csv": "Word|Meaning\nforêt|forest\nWord|Meaning\nété|summer\narbre|tree",
    "markdown.md": "| Word | Meaning |\n|---|---|\n| forêt | forest |\n| été | summer |\n| arbre | tree |",
    "old-anki.txt": "for&ecirc;t&nbsp;\tforest\n<i>été</i>[sound:e.mp3]\tsummer\narbre<br>m.\ttree",
    "anki.txt": (
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        'abc\tBasic\tWoods\t"<span style=""color: red"">forêt</span><img src=""a.png"">"\tforest\tnoun\n'
        "def\tCloze\tTime\tEn {{c1::été::season}} il fait chaud\t\tnoun\n"
        "ghi\tBasic\tPlants\t<div>arbre</div>\ttree\tnoun\n"
    ),
    "anki-resaved.csv": "#separator:tab;;\n#guid column:1;;\nabc;forêt;a\ndef;été;b\nghi;arbre;c",
    "monkeytype.json": '{"name": "nature", "words": ["forêt", "\\u00e9t\\u00e9", null, "arbre"]}',
    "codes.csv": "fr-FR|en\nforêt|forest\nété|summer\narbre|tree",
    "named-languages.csv": "francuski;Tiếng Việt\nforêt;rừng\nété;hè\narbre;cây",
    "polish-header.csv": "znaczenie,słowo\nlas,forêt\nlato,été\ndrzewo,arbre",
    "long-headings.csv": "english_meaning,French word (sg.)\nforest,forêt\nsummer,été\ntree,arbre",
    "grouped.csv": "Basics,,Extra\nmeaning,word,level\nwood,forêt,1\nseason,été,2\nplant,arbre,1",
    "fenced.txt": 'Here you go:\n```json\n["forêt", "été", "arbre"]\n```\nEnjoy!',
    "fenced.md": "```csv\nWord\nforêt\nété\narbre\n```",
    "quizlet.txt": "forêt:::a wood, large\nété:::a season, hot\narbre:::a plant, tall",
    "arrows.txt": "forêt -> forest\nété -> summer\narbre -> tree",
    "bullets.txt": "forêt • forest\nété • summer\narbre • tree",
    "dots.txt": "1. forêt...forest\n2. été...summer\n3. arbre...tree",
    "brackets.txt": "forêt<>forest\nété<>summer\narbre<>tree",
    "stray-fence.txt": "forêt\nété\narbre\n```",
    "no-count.dic": "forêt/S\nété\narbre",
    "slashes.txt": "forêt/forest\nété/summer\narbre/tree",
    "quizlet-one-line.txt": "forêt##a wood; a grove;été##a season;arbre##a plant;",
    "hunspell.dic": "3\nforêt/S.() po:nom\nété po:nom\narbre\t1",
    "hunspell.txt": "3\nforêt\nété\narbre/12,7",
    "records.json": '[{"en": "a", "term": "forêt"}, {"term": "été"}, {"term": "arbre", "en": null}]',
    "pairs.json": '{"cards": [[1, "forêt"], [2, "été"], [3, "arbre"]]}',
    "dictionary.json": '{"Words": {"forêt": "forest", "été": "summer", "arbre": "tree"}}',
    "elided.txt": "la forêt\nl’été\nL'arbre",
    "half-known-header.csv": "Nomen;Übersetzung\nForêt;Wald\nÉté;Sommer\nArbre;Baum",
    "one-known-language.csv": "franska,svenska\nforêt,skog\nété,sommar\narbre,träd",
    "codes-over-short-words.csv": "fr,nl\nforêt,bos\nété,zon\narbre,den",
    "meaning-first.json": '[{"pos": "noun", "fr": "forêt"}, {"pos": "verb", "fr": "été"}, {"fr": "arbre"}]',
    "fenced-inline.json": '```json ["forêt", "été", "arbre"]```',
    "fenced-long.txt": "````\nforêt\nété\narbre\n````",
    "cards-by-tab.txt": "forêt\ta wood;été\ta hot season;arbre\ta plant;",
    "cards-by-comma.txt": "forêt,a wood;été,a hot season;arbre,a plant",
    "cards-by-dash.txt": "forêt - a wood;été - a hot season;arbre - a plant",
    "cards-between-bars.txt": "forêt::a wood||été::a hot season||arbre::a plant",
    "tight-colon.txt": "forêt:a wood\nété:summer\narbre:a tall plant",
    "tight-hyphen.txt": "forêt-a wood\nété-summer\narbre-a tall plant",
    "array.txt": '["forêt", "été", "arbre"]',
}


def read(text, filename):
    return read_word_list(text.encode(), filename)


@pytest.mark.parametrize("filename", SHAPES)
def test_every_shape_gives_the_same_words(filename):
    assert read(SHAPES[filename], filename).words == WORDS


def test_a_list_of_hyphenated_words_is_no_set_of_flashcards():
    assert read("e-mail\nwell-known\nyo-yo", "list.txt").words == ("e-mail", "well-known", "yo-yo")


def test_the_heading_of_a_lone_column_is_no_word():
    with pytest.raises(Refusal, match="no words"):
        read("Word\n", "list.csv")


def test_one_dotless_i_shows_a_short_list_to_be_turkish():
    words = read("Irmak\nkapı\nelma\nokul\nmasa\nkalem\nel ele", "list.txt").words
    assert words == ("ırmak", "kapı", "elma", "okul", "masa", "kalem")


@pytest.mark.parametrize(
    ("filename", "choice"),
    [
        ("pairs.txt", "forêt = forest"),
        ("second-column.csv", "forêt = forest"),
        ("titles.csv", 'Line 4 ("Word, Meaning") was taken as the header'),
        ("titles.csv", '"Nature" (line 1), "Exported, 2030-01-31" (line 2), "Total, 3" (line 8)'),
        ("no-header.csv", 'no meaning, so only for a plain race (1): "forêt" (line 1)'),
        ("prose.txt", "running text"),
        ("glosses.txt", "drops leading articles (2)"),
        ("numbered.txt", "comment (1)"),
        ("monkeytype.json", "item 3"),
        ("lines.txt", "forêt, été, arbre"),
        ("fenced.txt", "inside the code block"),
        ("hunspell.dic", "Hunspell"),
    ],
)
def test_the_report_names_each_choice(filename, choice):
    assert choice in read(SHAPES[filename], filename).report()


@pytest.mark.parametrize(
    ("text", "filename", "words"),
    [
        ("word\nback\nfront", "list.txt", ("word", "back", "front")),
        ("livre;book\nmot;word\ntotal;total", "list.csv", ("livre", "mot", "total")),
        ("back;dos\nhand;main", "list.csv", ("back", "hand")),
        ("it;es\nhe;er\nwe;wir", "list.csv", ("it", "he", "we")),
        ("Italy;Italie\nItalian;italien\nRome;Rome", "list.csv", ("italy", "italian", "rome")),
        ("Hund,dog\nlaufen,run\nessen,eat", "list.csv", ("hund", "laufen", "essen")),
        ("word,comet,planet,rocket", "list.csv", ("word", "comet", "planet", "rocket")),
    ],
)
def test_words_that_look_like_headings_are_kept(text, filename, words):
    assert read(text, filename).words == words


def test_line_numbers_count_the_lines_inside_a_quoted_cell():
    [skipped] = read('Word,Meaning\nforêt,"wood,\nforest"\nr2d2,robot', "list.csv").unraced
    assert (skipped.line, skipped.text) == (4, "r2d2")


@pytest.mark.parametrize(
    ("text", "filename", "cause"),
    [
        ("Word;Meaning\n", "list.csv", "no words"),
        ("word,meaning,level,seen on\n", "list.csv", "no words"),
        ("Unit 4\nKelime;Anlam\n", "list.csv", "no words"),
        ("#separator:tab\n#html:true\n", "list.txt", "no words"),
        ("Word;Meaning\n;forest\n;summer", "list.csv", "no text where the word should be"),
        ('{"words": ["forêt",\n"été"', "list.txt", "broken at line 2"),
        ('{"quotes": []}', "list.json", 'no "words" list'),
        ('{"words": []}', "list.json", "no words"),
        pytest.param("[" * 100_000, "list.json", "nested too deeply", id="deep JSON"),
        ("123\n456", "list.txt", "digits or symbols"),
    ],
)
def test_a_file_without_words_is_refused_with_the_cause(text, filename, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, filename)


@pytest.mark.parametrize("filename", SHAPES)
def test_all_of_a_report_can_be_translated(filename):
    outside_quotes = compose(partial(re.sub, r'"[^"]*"', ""), read(SHAPES[filename], filename).remarks())
    assert unmarked(outside_quotes) == []


@pytest.mark.parametrize(
    ("filename", "column"),
    [
        ("languages.tsv", "2"),
        ("languages.tsv", "B"),
        ("languages.tsv", " english "),
        ("second-column.csv", "Meaning"),
        ("glosses.txt", "2"),
        ("arrows.txt", "2"),
        ("old-anki.txt", "2"),
        ("dictionary.json", "2"),
    ],
)
def test_a_column_is_chosen_by_number_letter_or_heading(filename, column):
    assert read_word_list(SHAPES[filename].encode(), filename, column).words == ("forest", "summer", "tree")


def test_choosing_a_column_makes_a_table_of_what_looks_like_a_wrapped_list():
    assert read_word_list(b"go,went,gone\nsee,saw,seen", "verbs.txt", "2").words == ("went", "saw")


@pytest.mark.parametrize("filename", ["languages.tsv", "lines.txt", "array.txt"])
@pytest.mark.parametrize("column", ["0", "3", "Spanish", "?"])
def test_a_missing_column_is_refused_with_those_that_exist(filename, column):
    with pytest.raises(Refusal, match=r'no column .* Choose from: 1 \("[Ff]orêt"\)'):
        read_word_list(SHAPES[filename].encode(), filename, column)
