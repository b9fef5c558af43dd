use std::collections::BTreeSet;
use std::fmt::Write as _;

use ihroteka::Language;
use ihroteka::engine::coach::{self, Measure, Review, ReviewedMove, Verdict};
use ihroteka::engine::control::{
    Command, Ending, Input, Marks, Notice, NoticeKind, Phase, ReplayInput, ReplayPlace, Request,
    Target,
};
use ihroteka::engine::effects::Cue;
use ihroteka::engine::game::Status;
use ihroteka::engine::hand::HandShape;
use ihroteka::engine::play::{Par, Question};
use ihroteka::engine::scene::{Area, Key, Motion, Point};
use ihroteka::engine::sound::{Note, Wave};
use ihroteka::engine::text::{self, MISSING};
use serde_json::Value;
use ts_rs::TS;

use crate::catalogue::{GameInfo, Range, SettingInfo, Shelf};
use crate::drawing::{Drawing, Figure};
use crate::easel::{Easel, EaselInfo, Sketch};
use crate::hud::{BindingInfo, Captioned, ChoiceInfo, CounterInfo, Hud, SpotInfo, SpotKind};
use crate::pasted::{Marked, Offer, Pasted, Remark};
use crate::results::{DailyInfo, Tally};
use crate::screen::{Sparks, Update};
use crate::session::{Game, Session};
use crate::studio::{Studio, TEXTS};
use crate::thought::{Conclusion, Findings};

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
        Area BindingInfo Captioned ChoiceInfo Command Conclusion CounterInfo Cue DailyInfo Drawing
        EaselInfo Ending Figure Findings GameInfo HandShape Hud Input Key Language Marks Measure
        Marked Offer Pasted Remark Motion Note Notice NoticeKind Par Phase Point Question Range ReplayInput ReplayPlace Request
        Review ReviewedMove SettingInfo Shelf Sketch Sparks SpotInfo SpotKind Status Tally
        Target Update Verdict Wave
    ) {
        // JSON has one kind of number.
        let declaration = declaration.replace("bigint", "number").replace(" \n", "\n");
        writeln!(types, "\nexport {declaration}").unwrap();
    }
    let shared = |id: &&str| {
        ["command-", "label-", "setting-width", "setting-height"]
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
        let studio = Studio::new(language.code(), false);
        for id in english.iter().filter(|id| **id != "web-unsolvable") {
            assert!(!studio.say((*id).into(), Some(2.0), None).contains(MISSING), "{id}");
        }
    }
}

#[test]
fn an_update_holds_only_what_has_changed() {
    let mut studio = Studio::new("en", false);
    let game = Game::dealt(&studio, "fifteen", 1).unwrap();
    let step = game.0.position().legal_moves().remove(0);
    let mut session = Session::new(&studio, game, 1);
    let first = parsed(&session.update(&mut studio));
    assert!(first["drawing"]["ground"].is_string() && first["hud"].is_object());
    let idle = parsed(&session.update(&mut studio));
    assert!(idle["drawing"].is_null() && idle["hud"].is_null());
    session.input(&format!(r#"{{"move":"{step}"}}"#)).unwrap();
    let moved = parsed(&session.update(&mut studio));
    assert!(moved["drawing"]["ground"].is_null());
    assert_ne!(moved["drawing"]["pieces"], first["drawing"]["pieces"]);
    assert_eq!(moved["hud"]["moves"], 1);
}

#[test]
fn every_game_reads_and_shows_its_own_example() {
    let mut studio = Studio::new("en", false);
    for entry in ihroteka::games() {
        let easel = Easel::new(&studio, entry.id(), "[]").unwrap();
        let info = parsed(&easel.info(&mut studio));
        let sketch =
            parsed(&easel.sketch(&mut studio, &pasted(info["example"].as_str().unwrap())).unwrap());
        assert!(sketch["error"].is_null() && sketch["svg"].is_string(), "{entry:?}: {sketch}");
        assert_eq!(sketch["rows"].is_array(), info["brushes"][0].is_object(), "{entry:?}");
        assert!(
            parsed(&easel.sketch(&mut studio, &pasted(" ")).unwrap())["error"].is_object(),
            "{entry:?}"
        );
    }
}

#[test]
fn brushes_are_learnt_from_a_games_own_boards() {
    let mut studio = Studio::new("en", false);
    for (game, letters) in [("tiles", 7), ("maze", 4), ("fifteen", 0)] {
        let info = parsed(&Easel::new(&studio, game, "[]").unwrap().info(&mut studio));
        let brushes = info["brushes"].as_array().unwrap().iter();
        let pictures: BTreeSet<_> = brushes.map(|brush| brush["svg"].as_str().unwrap()).collect();
        assert_eq!(pictures.len(), letters, "{game}");
        assert!(pictures.iter().all(|svg| !svg.contains("<text")), "{game}");
    }
}
