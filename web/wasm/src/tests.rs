use std::collections::BTreeSet;
use std::fmt::Write as _;

use ihroteka::Language;
use ihroteka::engine::coach::{self, ListedResult, Measure, Review, ReviewedMove, Verdict};
use ihroteka::engine::control::{
    Command, Ending, Input, Marks, Notice, NoticeKind, Phase, ReplayInput, ReplayPlace, Target,
};
use ihroteka::engine::game::Status;
use ihroteka::engine::hand::HandShape;
use ihroteka::engine::play::{Par, Question, Request};
use ihroteka::engine::scene::{Area, Board, Ink, Key, Look, Motion, Piece, Point, Shape, Standard};
use ihroteka::engine::sound::{Note, Wave};
use ihroteka::engine::text::{self, MISSING};
use serde_json::Value;
use ts_rs::TS;

use crate::catalogue::{GameInfo, GroupInfo, Range, SettingInfo};
use crate::drawing::{Drawing, DrawingCache, NodeInfo};
use crate::editor::{Editor, EditorInfo, PositionPreview};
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
        Area BindingInfo BurstInfo Captioned ChoiceInfo Command CounterInfo DailyInfo
        Diagnostic DragInfo Drawing EditorInfo Ending GameInfo GroupInfo HandShape Hud Input Key
        Language ListedResult MarkInfo Marks Measure Motion NodeInfo Note Notice NoticeKind Par PastedText
        Phase Point PositionPreview Question Range ReplayInput ReplayPlace Request Restored Review
        ReviewInfo ReviewedMove SaveInfo SettingInfo SolveResult SpotInfo SpotKind Status SuggestionInfo
        Standard SummaryInfo Target Update Verdict Wave
    ) {
        // JSON has one kind of number.
        let declaration = declaration.replace("bigint", "number").replace(" \n", "\n");
        writeln!(types, "\nexport {declaration}").unwrap();
    }
    let shared = |id: &&str| {
        ["command-", "label-", "saves-", "setting-width", "setting-height"]
            .iter()
            .any(|it| id.starts_with(it))
    };
    types += "\nexport type MessageId =";
    let engines = ids(text::TEXTS.english).filter(shared).chain(ids(coach::TEXTS.english));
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

#[test]
fn every_game_reads_and_shows_its_own_example() {
    let mut engine = Engine::new("en", false);
    for entry in ihroteka::games() {
        let editor = Editor::new(&engine, entry.id(), "[]").unwrap();
        let info = parsed(&editor.info(&mut engine));
        let preview = parsed(
            &editor.preview(&mut engine, &pasted(info["example"].as_str().unwrap())).unwrap(),
        );
        assert!(preview["error"].is_null() && preview["svg"].is_string(), "{entry:?}: {preview}");
        assert_eq!(preview["rows"].is_array(), info["brushes"][0].is_object(), "{entry:?}");
        assert!(
            parsed(&editor.preview(&mut engine, &pasted(" ")).unwrap())["error"].is_object(),
            "{entry:?}"
        );
    }
}

#[test]
fn brushes_are_learnt_from_a_games_own_boards() {
    let mut engine = Engine::new("en", false);
    for (game, letters) in [("tiles", 7), ("maze", 4), ("fifteen", 0)] {
        let info = parsed(&Editor::new(&engine, game, "[]").unwrap().info(&mut engine));
        let brushes = info["brushes"].as_array().unwrap().iter();
        let pictures: BTreeSet<_> = brushes.map(|brush| brush["svg"].as_str().unwrap()).collect();
        assert_eq!(pictures.len(), letters, "{game}");
        assert!(pictures.iter().all(|svg| !svg.contains("<text")), "{game}");
    }
}
