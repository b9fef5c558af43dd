use super::OwnList;

fn words(text: &str) -> String {
    OwnList::read(text).unwrap_or_else(|error| panic!("{text}: {error}")).words.join(" ")
}

fn notes(text: &str) -> Vec<String> {
    OwnList::read(text).unwrap().notes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_all_give(wanted: &str, lists: &[&str]) {
    let misread: Vec<_> =
        lists.iter().map(|text| (text, words(text))).filter(|it| it.1 != wanted).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn what_the_first_release_read_is_read_alike() {
    assert_all_give(
        "cat м’яч їжак",
        &[
            "cat\nм’яч\nїжак",
            "\u{feff}Cat\r\n\r\nМ'ЯЧ\r\n  і\u{308}жак \r\ncat\r\n",
            "Words for week three\n1. cat\n2) мʼяч\n3.їжа\u{301}к",
            "слово;\ncat;\rм’яч;\rїжак;",
            "```json\n[\"cat\", \"м’яч\",\n 'їжак']\n```",
            "[\n  \"cat\",\n  \"м’яч\",\n  \"їжак\"\n]",
            "# Pets\nFor Monday:\n- cat // easy\n- м’яч\u{a0}\n* їжак",
            "#PETS, TOYS\ncat\nм’яч\nїжак",
            "cat м’яч\tїжак",
            "\"cat, м’яч, їжак\"",
            "1. cat 2. м’яч\n3. їжак",
            "cat 120\nм’яч 45\nїжак (3)",
            "1,cat\n2,м’яч\n3,їжак",
            "3\ncat\nм’яч\nїжак",
            "№;Слово\n1;cat\n2;м’яч\n3;їжак",
        ],
    );
    assert_all_give(
        "ant bee cat dog elk fox",
        &[
            "ant,bee,cat\ndog,elk,fox",
            "ant, bee\ncat, dog, elk\nfox",
            "ant bee cat\ndog elk fox",
            "ant - bee - cat\ndog - elk - fox",
            "Words, animals\nant\nbee\ncat, dog, elk, fox",
            "ant bee cat dog\nelk fox",
            "ant   bee\ncat   dog\nelk   fox",
            "Words, week 3\nant, bee, cat\ndog, elk, fox",
            "Spelling words,,\nant,bee,cat\ndog,elk,fox",
            "ant - bee\ncat - dog\nelk - fox",
            "| ant | bee |\n|---|---|\n| cat | dog |\n| elk | fox |",
        ],
    );
}

#[test]
fn a_header_names_the_column() {
    assert_all_give(
        "anchor ladder",
        &[
            "word,clue\nanchor,Holds a ship still\nladder,You climb it",
            "Topic,Word\nSea,anchor\nTools,ladder",
            "Тема;Слово;Підказка\nМоре;anchor;Тримає судно, коли шторм\nДім;ladder;Драбина",
            "clue\tWORD\nHeavy, iron\tanchor\nRungs\tladder",
            "Clue,Word\n\"Heavy, iron; #1 at http://sea\",anchor\n\"Two\nlines\",ladder",
            "Clue, Word\n\"Heavy, iron\", \"anchor\"\nRungs, ladder",
            "Week 3, class B\n\nsep=,\n#,Spelling word,Page\n1,anchor,see above\n2,ladder,not yet",
            "| # | Word | Clue |\n|---|---|---|\n| 1 | anchor | Iron |\n| 2 | ladder | Rungs |",
            "Term,Definition\nanchor,Iron\nladder,Rungs",
            "Слова;Переклад\nanchor;якір\nladder;драбина",
            "Значення слова;Нове слово\nважке залізо;anchor\nмає щаблі;ladder",
            "Word class,Word\nnoun,anchor\nverb,ladder",
            "word,clue\nanchor\nladder",
            "word,clue\nanchor,\"Never closed\nladder,Rungs",
            "word,clue\nanchor,Iron\n\n,\n# more\nword,clue\nladder,Rungs",
            "Clue,Word\nIron,anchor\nHeavy, long, chain\nRungs,ladder",
        ],
    );
    assert_eq!(notes("Topic,Word\nSea,anchor")[1], "The words are from column 2, “Word”.");
}

#[test]
fn a_table_with_no_header_says_which_column_was_taken() {
    let lists = [
        "anchor,Holds a ship still\nladder,You climb it\nrope,Knots",
        "Tools;anchor\nTools;ladder\nSea;rope",
        "1\t\"Heavy, iron\"\tanchor\n2\tYou climb it\tladder\n3\tIt has knots\trope",
        "anchor - holds a ship, at sea\nladder - you climb it, slowly\nrope - has knots",
        "anchor: holds a ship\nladder: you climb it\nrope: has knots",
        "Thing,Clue\nanchor,Holds a ship\nladder,You climb it\nrope,It has knots",
        "rope\nanchor,A word from the sea\nladder,You climb it",
    ];
    assert_all_give("anchor ladder rope", &lists);
    for text in lists {
        assert!(notes(text)[1].contains("To choose another"), "{text}");
    }
    assert!(notes("cat,кіт\ndog,пес")[1].starts_with("Every column was read."));
}

#[test]
fn a_word_that_names_a_column_is_still_a_word_among_others() {
    assert_eq!(words("sun, word, moon\nstar"), "moon star sun word");
    assert_eq!(words("sun,sky\nword,moon\nstar,rain"), "moon rain sky star sun word");
    assert_eq!(words("sun, words, moon\nstar, sky, rain"), "moon rain sky star sun words");
    assert_eq!(words("sun\nword\nmoon"), "moon sun word");
    assert_eq!(
        words("answer,A reply to you\nrope,It has knots\nsun,A near star"),
        "answer rope sun"
    );
}

#[test]
fn a_dictionary_loses_its_flags_and_fields() {
    let dictionary =
        "5\n\ta comment\nbadger/MS\ncandle/12,7 po:noun\nmarble st:marbl\n1st/p\nїжак/ab\tis:x";
    assert_eq!(words(dictionary), "badger candle marble їжак");
}

#[test]
fn a_phrase_is_never_cut_up() {
    assert_all_give(
        "lynx otter",
        &[
            "otter\npolar bear\nbird of paradise\nlynx",
            "otter, polar bear, lynx",
            "great white shark\notter\nlynx",
            "otter\tpolar bear\tlynx",
            "otter, polar bear\nlynx, sea lion, x",
            "Week 3\notter\n\"ready, steady, go\",lynx",
            "[\"otter\", \"ready, steady\", \"lynx\"]",
            "word,clue\notter,Swims\npolar bear,White\nlynx,Cat",
        ],
    );
    assert_eq!(words("cat, ice cream, dog\nfox, owl, bee"), "bee cat dog fox owl");
    for text in ["polar bear\nsea lion", "a piece of cake\nonce in a blue moon\nover the moon"] {
        let refusal = OwnList::read(text).unwrap_err();
        assert_eq!((refusal.line(), refusal.cause().id()), (Some(1), "words-none-usable"));
    }
    assert!(notes("cat dog")[1].starts_with("Spaces were taken"));
}

#[test]
fn an_unusable_entry_is_noted_with_its_line_and_cause() {
    for (entry, cause) in
        [("кiт", "mixes"), ("d\u{1b}g", "\\u{1b}"), ("x", "from 2 to 20"), ("42", "“4”")]
    {
        for list in
            [format!("cat\n\n\n{entry}\nowl"), format!("no,word\n1,cat\n\n2,{entry}\n3,owl")]
        {
            assert_eq!(words(&list), "cat owl");
            let notes = notes(&list);
            assert_eq!(notes[0], "Words read: 2. Entries skipped: 1.");
            let last = notes.last().unwrap();
            assert!(last.starts_with("line 4: ") && last.contains(cause), "{last}");
        }
    }
    for text in ["// nothing", "Topic,Word,Clue\n"] {
        assert_eq!(OwnList::read(text).unwrap_err().cause().id(), "words-empty-list");
    }
}

#[test]
fn notes_do_not_flood() {
    let notes = notes(&format!("cat\n{}", "x\n".repeat(100)));
    assert_eq!((notes.len(), notes[5].as_str()), (6, "Notes not shown: 96."));
}

#[test]
fn a_remark_in_brackets_is_left_out_and_an_object_is_refused() {
    assert_eq!(
        super::OwnList::read("otter (noun)\nlynx (рись)\n").unwrap().words,
        ["lynx", "otter"]
    );
    let object = super::OwnList::read(r#"{"animals": ["otter", "lynx"]}"#).unwrap_err();
    assert_eq!(object.cause().id(), "words-json-object");
}
