use std::collections::BTreeSet;
use std::fmt::Write as _;

use ihroteka::Language;
use ihroteka::engine::coach::{self, ListedResult, Measure, Review, ReviewedMove, Verdict};
use ihroteka::engine::control::{
    Command, Ending, HintSwitch, Input, Marks, Notice, NoticeKind, Phase, ReplayInput, ReplayPlace,
    Target,
};
use ihroteka::engine::course::{self, LessonText};
use ihroteka::engine::entry::Group;
use ihroteka::engine::game::Status;
use ihroteka::engine::hand::HandShape;
use ihroteka::engine::play::{Par, Question, Request};
use ihroteka::engine::scene::{Area, Board, Ink, Key, Look, Motion, Piece, Point, Shape, Standard};
use ihroteka::engine::sound::{Note, Wave};
use ihroteka::engine::text::{self, MISSING};
use serde_json::Value;
use ts_rs::TS;

use crate::catalogue::{GameInfo, GroupInfo, Range, SettingInfo};
use crate::course::{CourseInfo, LessonInfo};
use crate::drawing::{Drawing, DrawingCache, NodeInfo};
use crate::editor::{ArrangeInfo, Editor, EditorInfo, PaintInfo, PositionPreview};
use crate::engine::{Engine, TEXTS};
use crate::game::Game;
use crate::hud::{
    BindingInfo, Captioned, ChoiceInfo, CounterInfo, DragInfo, Hud, SpotInfo, SpotKind,
};
use crate::jobs::{ReviewInfo, SolveResult};
use crate::json::to_json;
use crate::marking::MarkInfo;
use crate::pasted::{Diagnostic, PastedText, SuggestionInfo};
use crate::results::{DailyInfo, SummaryInfo};
use crate::saves::{Restored, SaveInfo};
use crate::session::Session;
use crate::update::{BurstInfo, Update};

fn ids(source: &str) -> impl Iterator<Item = &str> {
    let messages = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| line.split(' ').next())
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

fn pasted(text: &str) -> String {
    serde_json::json!({ "text": text, "formats": [], "number": 1 }).to_string()
}

macro_rules! declarations {
    ($($name:ty)*) => { [$(<$name>::decl()),*] };
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut types = String::from("// Written by `BLESS=1 cargo test -p ihroteka-wasm`.\n");
    for declaration in declarations!(
        Area ArrangeInfo BindingInfo BurstInfo Captioned ChoiceInfo Command CounterInfo CourseInfo DailyInfo
        Diagnostic DragInfo Drawing EditorInfo Ending GameInfo GroupInfo HandShape HintSwitch Hud Input Key
        Language LessonInfo LessonText ListedResult MarkInfo Marks Measure Motion NodeInfo Note Notice NoticeKind PaintInfo Par PastedText
        Phase Point PositionPreview Question Range ReplayInput ReplayPlace Request Restored Review
        ReviewInfo ReviewedMove SaveInfo SettingInfo SolveResult SpotInfo SpotKind Status SuggestionInfo
        Standard SummaryInfo Target Update Verdict Wave
    ) {
        // JSON has one kind of number.
        let declaration = declaration.replace("bigint", "number").replace(" \n", "\n");
        writeln!(types, "\nexport {declaration}").unwrap();
    }
    let shared = |id: &&str| {
        ["command-", "hint-more", "label-", "saves-", "setting-width", "setting-height"]
            .iter()
            .any(|it| id.starts_with(it))
    };
    types += "\nexport type MessageId =";
    let engines = ids(text::TEXTS.english)
        .filter(shared)
        .chain(ids(coach::TEXTS.english))
        .chain(ids(course::TEXTS.english));
    for id in ids(TEXTS.english).chain(engines) {
        write!(types, "\n  | \"{id}\"").unwrap();
    }
    types += ";\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/engine/types.ts");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &types).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == types, "{path} is stale: set BLESS=1");
}

#[test]
fn the_site_has_every_message_in_both_languages() {
    let [english, ukrainian] =
        [TEXTS.english, TEXTS.ukrainian].map(|source| ids(source).collect::<BTreeSet<_>>());
    assert_eq!(english, ukrainian);
    for language in Language::ALL {
        let engine = Engine::new(language.code(), false);
        for id in english.iter().filter(|id| **id != "web-unsolvable") {
            assert!(!engine.say((*id).into(), Some(2.0), None).contains(MISSING), "{id}");
        }
    }
}

#[test]
fn an_update_holds_only_what_has_changed() {
    let mut engine = Engine::new("en", false);
    let game = Game::dealt(&engine, "fifteen", 1).unwrap();
    let step = game.0.position().legal_moves().remove(0);
    let mut session = Session::new(&engine, game, 1);
    let first = parsed(&session.update(&mut engine));
    assert!(first["drawing"]["ground"].is_string() && first["hud"].is_object());
    let idle = parsed(&session.update(&mut engine));
    assert!(idle["drawing"].is_null() && idle["hud"].is_null());
    session.input(&format!(r#"{{"move":"{step}"}}"#)).unwrap();
    let moved = parsed(&session.update(&mut engine));
    assert!(moved["drawing"]["ground"].is_null());
    assert_ne!(moved["drawing"]["pieces"], first["drawing"]["pieces"]);
    assert_eq!(moved["hud"]["moves"], 1);
}

#[test]
fn a_turned_group_reaches_the_page_as_one_node() {
    let part = |x| Piece::part(Area::new(x, 0.0, 1.0, 1.0), Look::new(Shape::Cell, Ink::Red));
    let group = Piece::group(7, Area::new(0.0, 0.0, 2.0, 1.0), vec![part(0.0), part(1.0)]);
    let mut board = Board::new(2, 2, |_| Look::default());
    board.pieces.push(group.rotated(90.0).scaled(0.5));
    let drawing =
        DrawingCache::default().draw(&board.into(), &mut Engine::new("en", false).painter);
    let pieces = drawing.map(|it| parsed(&to_json(&it))["pieces"].take()).unwrap();
    assert!(pieces[0]["key"] == 7 && pieces[1].is_null());
    let svg = pieces[0]["svg"].as_str().unwrap();
    assert!(svg.starts_with(r#"<g transform="rotate(90) scale(0.5)">"#), "{svg}");
    assert!(svg.contains("translate(-50 0)") && svg.contains("translate(50 0)"), "{svg}");
}

fn preview_of(editor: &Editor, text: &str) -> Value {
    parsed(&editor.preview(&mut Engine::new("en", false), &pasted(text)).unwrap())
}

fn editor_of(game: &str) -> Editor {
    Editor::new(&Engine::new("en", false), game, "[]").unwrap()
}

#[test]
fn every_game_shows_its_own_example_and_every_puzzle_is_made_on_its_board() {
    for entry in ihroteka::games() {
        let editor = editor_of(entry.id());
        let preview = preview_of(&editor, &editor.example());
        assert!(preview["error"].is_null() && preview["svg"].is_string(), "{entry:?}: {preview}");
        let is_editable = preview["paint"].is_object() || preview["arrange"].is_object();
        assert!(is_editable || entry.group() != Group::Puzzles, "{entry:?}");
        assert!(preview_of(&editor, " ")["error"].is_object(), "{entry:?}");
    }
}

#[test]
fn brushes_are_learnt_from_a_games_own_boards() {
    for (game, count) in [("tiles", 7), ("maze", 4), ("three-numbers", 4), ("magic-square", 10)] {
        let editor = editor_of(game);
        let preview = preview_of(&editor, &editor.example());
        let brushes = preview["paint"]["brushes"].as_array().unwrap().iter();
        let pictures: BTreeSet<_> = brushes.map(|brush| brush["svg"].as_str().unwrap()).collect();
        assert_eq!(pictures.len(), count, "{game}");
    }
}

#[test]
fn a_painted_board_shows_where_the_walker_starts() {
    assert!(
        preview_of(&editor_of("tiles"), "RRR\nPPP")["svg"].as_str().unwrap().contains("walker")
    );
}

#[test]
fn pieces_change_places_or_pegs_or_colours() {
    let engine = Engine::new("en", false);
    for (game, before, piece, target, after) in [
        ("fifteen", "1 2 3 4 5 6 7 8 0", 0, 8, Some("0 2 3\n4 5 6\n7 8 1")),
        ("fifteen", "1 2 3\n4 5 0", 1, 5, Some("1 0 3\n4 5 2")),
        ("fifteen", "1 2 3 4 5 6 7 8 0", 2, 2, None),
        ("rotating-square", "ABCDEFGHIJKLMNOP", 0, 4, Some("EBCD\nAFGH\nIJKL\nMNOP")),
        ("seven-holes", "BBB_WWW", 3, 0, Some("_BBBWWW")),
        ("dutch-flag", "RWBW", 1, 1, Some("RBBW")),
        ("hanoi", "111", 2, 1, Some("112")),
    ] {
        let arranged = editor_of(game).arrange(&engine, before, piece, target);
        assert_eq!(arranged.as_deref(), after, "{game}: {before}");
    }
}

#[test]
fn settings_that_only_shape_a_deal_are_told_from_the_rules() {
    let deal_keys =
        |game| parsed(&editor_of(game).info(&Engine::new("en", false)))["dealKeys"].take();
    assert_eq!(deal_keys("fifteen"), serde_json::json!(["size", "height"]));
    assert_eq!(deal_keys("three-numbers"), serde_json::json!(["givens"]));
}
